/* What a bot keeps in mind. All five are this one player, with a different Style. */
#ifndef UNDERFOOT_SIM_BOTS_MIND_H
#define UNDERFOOT_SIM_BOTS_MIND_H

#include "underfoot/game/travel.h"
#include "underfoot/grid/dijkstra.h"
#include "underfoot/sim/bot.h"

typedef struct Style {
    const char *name;
    bool explores; /* clears each floor and picks fights; otherwise it makes for the stairs */
    bool dodges;   /* heeds marks */
    bool camps;    /* draws every foe to a corridor */
} Style;

/* Bit i stands for the View's creature i. */
typedef uint64_t Foes;

enum {
    MOST_FOES = 64,
    LOW_HEALTH = 4,
};

typedef struct Acquaintance {
    int id;
    int least_health;
    int fruitless_turns; /* in sight, since its health last fell that low */
} Acquaintance;

/* A walk that the bot has made up its mind to, once the floor is explored. */
typedef struct Trip {
    bool is_on;
    Point to;
    int ends_at; /* the turn on which to give up */
    bool is_raid;
    Point gap;          /* of a raid: the nearest cell of what shuts the prize in */
    const ItemDef *key; /* the tool for the gap, until it is used */
} Trip;

/* All of this is forgotten on the stairs. */
typedef struct FloorMemory {
    int depth;
    int arrived_at;
    ARRAY(Acquaintance) foes;
    int *stays;       /* by cell, the turns spent there since any foe was worn down further */
    int idle_turns;   /* among foes, since the last blow */
    int boldness;     /* what it has worked up to, which fades only slowly until it strikes */
    bool is_bloodied; /* hurt since the last turn */
    int vain_walks;   /* in search of a way on */
    bool seeks_beast;
    Point beast_at;

    Points route; /* of the errand */
    int steps_taken;
    int items_known; /* when the route was planned */
    bool is_leaving;
    Trip trip;
    Points prizes_tried;
    ARRAY(MarkView) shunned; /* ends of routes that foes made too dear to reach */

    BitGrid fits;   /* the places where the hero can stand, as far as terrain goes */
    BitGrid vacant; /* those of them that no body is in */
    BitGrid paths;  /* those that the latest flood of `pull` followed */
    DijkstraMap *pull;
} FloorMemory;

struct Bot {
    const Style *style;
    View view; /* as much of the game's as this style heeds */
    Traveller *traveller;
    Points places; /* working memory */
    int refusals;  /* on this turn */
    FloorMemory floor;
};

static inline Foes foe_bit(const View *view, const CreatureView *foe)
{
    return (Foes)1 << (foe - view->creatures.items);
}

static inline Command command_move(Point from, Point to)
{
    return (Command){.kind = COMMAND_MOVE, .direction = direction_toward(from, to)};
}

static inline Command command_use(const ItemDef *item, Point target)
{
    return (Command){.kind = COMMAND_USE, .item = item, .target = target};
}

#endif
