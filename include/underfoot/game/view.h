/* All that the player knows. The interface and the bots read nothing else, so neither can leak or cheat.
 * A View, and all that it points to, is good until the next command. */
#ifndef UNDERFOOT_GAME_VIEW_H
#define UNDERFOOT_GAME_VIEW_H

#include "underfoot/game/command.h"
#include "underfoot/game/fact.h"
#include "underfoot/grid/fov.h"
#include "underfoot/mapgen/fork.h"
#include "underfoot/mapgen/terrain_map.h"

/* Between commands, the state is never one of the two turns. */
typedef enum TurnState {
    STATE_AWAITING_INPUT,
    STATE_PLAYER_TURN,
    STATE_MONSTER_TURN,
    STATE_GAME_OVER,
    STATE_VICTORY,
    STATE_DESCENDED, /* only of an imagined game, which knows nothing of the floor below */
} TurnState;

typedef enum Intent {
    INTENT_NONE, /* it never acts */
    INTENT_ASLEEP,
    INTENT_WANDERING,
    INTENT_HUNTING,
    INTENT_FOLLOWING, /* of an ally */
    INTENT_GUARDING,
    INTENT_RETREATING,
    INTENT_WINDING_UP, /* `attack` lands after `intent_turns` more turns of the hero's */
    INTENT_STUNNED,    /* for `intent_turns`, taking double damage: the opening */
} Intent;

enum {
    STATUSES_MAX = 8
};

typedef struct StatusTimer {
    const StatusDef *def;
    int until; /* the round in which it ends */
} StatusTimer;

typedef struct CreatureView {
    int id; /* from 1; never reused within a run */
    const CreatureDef *def;
    Body body;
    Mover mover;
    int health;
    int max_health;
    int damage; /* of a plain blow, at its present size and with its gear */
    Intent intent;
    int intent_turns;
    const AttackDef *attack;
    int resized_turns; /* until it is its own size again, room allowing; 0 if it is */
    int held_turns;
    LIST(StatusTimer) statuses; /* with view_turns_left */
    int ready_in[ATTACKS_MAX];  /* turns before it can mark each attack; at 0 it can in its next */
    int spell_ready_in;
    int rage_turns; /* for rage_due_in and rage_drops */
    bool is_armored;
    Point weak_cell; /* on the map, if it is armoured */
    bool is_great_beast;
    bool is_guardian; /* its post is over the amulet */
    bool is_seen;     /* false only in game_reveal, and of what is remembered */
    bool is_ally;
    bool is_mirrored;    /* its picture and its parts */
    Direction facing;    /* EAST or WEST */
    const int *wounds;   /* of each of its definition's parts; NULL if it has none, or is not its own size */
    bool can_be_climbed; /* now, by a hero beside it */
    int grudge;          /* the id of the creature or prop that it has turned on, or 0 */
    int blow_taken;      /* from one of the hero's, on its weak cell or else its hide */
    int blow_taken_on[PARTS_MAX]; /* each named part; as on hide, where the part is out of reach */
    bool is_toppled;
    int wrath_turns; /* for which it cannot be hurt or climbed */
} CreatureView;

typedef struct ItemView {
    const ItemDef *def;
    Point at;
} ItemView;

/* The known cells of one marked attack, whose attacker may be out of sight. */
typedef struct MarkView {
    Area cells;
    const AttackDef *attack;
    int attacker;     /* an id; 0 if out of sight */
    int turns;        /* that the hero has left to get out: at 1, it lands after the next command */
    int damage;       /* before armour */
    bool is_knock_on; /* only in a Forecast; it may then have no `attack` */
} MarkView;

typedef struct PackView {
    const ItemDef *def;
    int uses;
    bool is_worn;
} PackView;

/* A flight of stairs, with what its sign says. */
typedef struct Stair {
    Point at;
    Destination to;
} Stair;

typedef struct Stairs {
    Stair items[FORK_MAX_WAYS];
    int count;
} Stairs;

typedef struct View {
    TurnState state;
    uint64_t seed;
    int depth;
    int turn;
    int round; /* the monsters' turns so far */
    const FloorDef *floor;
    const Label *killer; /* a creature's or a terrain's, once the game is over */

    const TerrainMap *terrain; /* as last seen; unknown where it never was */
    const Fov *sight;
    bool knows_goal;
    Point goal;    /* the amulet, or the first of the stairs */
    Stairs stairs; /* that are known, and lead somewhere */

    CreatureView hero;
    Perks perks;
    int sight_range;
    int hasted_turns;
    bool has_free_move; /* the monsters will not answer the next one */
    bool is_swimming;
    int mount; /* the id of the creature that the hero rides, or 0 */
    int nerve;
    int wrath;                    /* the turns for which a great beast starts wrathful */
    int wrath_at_stake;           /* what leaving this floor now would add to that */
    bool is_on_stairs;            /* having been put there; COMMAND_DESCEND takes them */
    ARRAY(PackView) pack;         /* one entry a kind, in the order found */
    ARRAY(const ItemDef *) offer; /* relics, of which COMMAND_CHOOSE takes one */

    ARRAY(CreatureView) creatures; /* each with any cell in sight, nearest first */
    ARRAY(CreatureView) carcasses; /* in sight or remembered; `def` is what died */
    ARRAY(CreatureView) props;     /* in sight or remembered */
    ARRAY(ItemView) items;         /* in sight or remembered */
    ARRAY(MarkView) marks;
} View;

static inline bool view_sees(const View *view, Point cell)
{
    return fov_sees(view->sight, cell);
}

static inline int view_turns_left(const View *view, const StatusTimer *timer)
{
    return int_max(1, timer->until - view->round);
}

/* Whether the hero would have to swim at that place, and so could not strike. */
bool view_flounders_at(const View *view, Point at);

/* The hero, a creature, a carcass or a prop that covers the cell, or NULL. Under a rider, it is the mount. */
const CreatureView *view_body_at(const View *view, Point cell);

/* The same, of only one sort. */
const CreatureView *view_creature_at(const View *view, Point cell);
const CreatureView *view_carcass_at(const View *view, Point cell);

/* The known stair within that many cells of the area, or NULL. */
const Stair *view_stair_near(const View *view, Rect area, int reach);

/* The known stairs, or else the amulet. Free the result. */
Points view_goals(const View *view);

/* NULL for hide. */
const PartDef *view_part_at(const CreatureView *creature, Point cell);
Cells view_part_cells(const CreatureView *creature, const PartDef *part);

/* 0 once it is broken. One that cannot break has the body's. */
int view_part_health(const CreatureView *creature, const PartDef *part);

bool view_part_is_broken(const CreatureView *creature, const PartDef *part);

/* Whether the part that covers it is still whole. */
bool view_part_is_hidden(const CreatureView *creature, const PartDef *part);

/* The hero, a creature, a carcass or a prop, or NULL. */
const CreatureView *view_body_with_id(const View *view, int id);

/* The prop that hangs over the cell, or NULL. */
const CreatureView *view_overhead_at(const View *view, Point cell);

/* The other thing to do in that direction than to move: a rider's goad, a climb on to a giant, or a shove. */
Command view_maneuver(const View *view, Direction direction);

/* Why the skill cannot be used now, wherever it is aimed, or REFUSAL_NONE. */
Refusal view_skill_refusal(const View *view, const ItemDef *skill);

/* How many moves the hero has before that many turns of the monsters' are over: more, if hasted. */
int view_moves_in(const View *view, int turns);

/* Why the item cannot be aimed at that cell, or REFUSAL_NONE. */
Refusal view_aim_refusal(const View *view, const ItemDef *item, Point target);

/* The cells that it would reach, as far as the hero knows. */
Area view_aim_area(const View *view, const ItemDef *item, Point target);

#endif
