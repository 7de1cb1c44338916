/* A fact as the hero noticed it. An event stands alone: it points only into the content, and says how its
 * subject then looked, so it can be kept and shown long after the View has moved on. */
#ifndef UNDERFOOT_GAME_EVENT_H
#define UNDERFOOT_GAME_EVENT_H

#include "underfoot/game/view.h"

/* A CreatureView that holds its own limbs, statuses and wounds. A zeroed Likeness is nobody. */
typedef struct Likeness {
    CreatureView view; /* its pointers to those are stale: read them through likeness_view */
    Segment limbs[LIMBS_MAX_CELLS];
    StatusTimer statuses[STATUSES_MAX];
    int wounds[PARTS_MAX + IMPLIED_PARTS];
} Likeness;

Likeness likeness_of(const CreatureView *creature);

/* Good for as long as the likeness stays where it is. */
CreatureView likeness_view(const Likeness *likeness);

static inline bool likeness_exists(const Likeness *likeness)
{
    return likeness->view.def != NULL;
}

typedef struct Event {
    Fact fact;
    Likeness likeness;        /* the subject, if it was seen, without its damage, armour or climbing */
    Area cells;               /* of an impact, or of the dead */
    const Effect *effect;     /* of the attack, the item or the trigger behind it, or NULL */
    const TerrainDef *ground; /* what was known to be there, before it broke or was raised */
    bool is_step;             /* of a move: it walked, and was not pushed, carried or charging */
    int mount;                /* the id of the creature that the hero then rode, or 0 */
} Event;

typedef ARRAY(Event) Events;

#endif
