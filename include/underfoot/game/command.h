/* All that a player can do. */
#ifndef UNDERFOOT_GAME_COMMAND_H
#define UNDERFOOT_GAME_COMMAND_H

#include "underfoot/content/item.h"

typedef enum CommandKind {
    COMMAND_WAIT,
    COMMAND_MOVE,    /* in `direction`; it strikes a creature, shoves a prop, or crosses a mount */
    COMMAND_JUMP,    /* as a move, but not refused for a fall or a trap */
    COMMAND_USE,     /* `item` from the pack, on `target` if it is aimed; gear is put on */
    COMMAND_REVERT,  /* to the hero's own size */
    COMMAND_CHOOSE,  /* `item` from the relics on offer; takes no turn */
    COMMAND_DESCEND, /* the stairs that the hero was put on by something other than a step */
    COMMAND_CLIMB,   /* on to the open giant in `direction` */
    COMMAND_SHOVE,   /* the small creature or the prop in `direction` */
    COMMAND_STAB,    /* the cell under a rider */
    COMMAND_GOAD,    /* the mount into attacking in `direction` */
    COMMAND_SKILL,   /* `item`, one of the hero's skills, on `target` if it is aimed */
} CommandKind;

typedef struct Command {
    CommandKind kind;
    Direction direction;
    const ItemDef *item;
    Point target;
} Command;

static inline bool command_equal(Command a, Command b)
{
    return a.kind == b.kind && a.direction == b.direction && a.item == b.item &&
           point_equal(a.target, b.target);
}

/* Of an item or a skill. */
static inline Command command_to_use(const ItemDef *item, Point target)
{
    return (Command){.kind = item->nerve > 0 ? COMMAND_SKILL : COMMAND_USE, .item = item, .target = target};
}

#endif
