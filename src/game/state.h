/* The whole state of a run, and the plainest questions about it.
 *
 * Systems decide and rules carry out. A rule may change values at once, but adds and removes components only
 * by deferring, so a pointer to a component stays good until the next flush or spawn. */
#ifndef UNDERFOOT_GAME_STATE_H
#define UNDERFOOT_GAME_STATE_H

#include "components.h"

#include "underfoot/game/game.h"
#include "underfoot/grid/astar.h"
#include "underfoot/grid/dijkstra.h"

enum {
    FIT_MASKS_KEPT = 16,
    CHASE_MAPS_KEPT = 8,
};

typedef struct FitMask {
    Mover mover;
    Shape shape; /* empty while the mask is not in use */
    BitGrid fits;
} FitMask;

typedef struct Floor {
    TerrainMap terrain;
    TerrainMap memory; /* as the hero last saw it */
    SightMap *sight;
    bool sight_changed;                /* every Viewshed is out of date */
    Entity *occupants;                 /* the owner of each cell */
    BitGrid occupied;                  /* the cells that have one */
    FitMask fit_masks[FIT_MASKS_KEPT]; /* the latest used first */
    bool has_goal;
    Point goal;
} Floor;

typedef struct ChaseMap ChaseMap;

/* Working memory for paths, as large as the floor. What stays in it saves work, but changes no result. */
typedef struct Scratch {
    BitGrid free_fits;
    ChaseMap *chase_maps[CHASE_MAPS_KEPT]; /* each made on first use */
    Pathfinder *pathfinder;
    BitGrid plain;
    Points points;
} Scratch;

/* What the command being played has come to. */
typedef enum TurnOutcome {
    OUTCOME_NO_TURN,
    OUTCOME_TURN,
    OUTCOME_ARRIVAL, /* a turn that ends on a new floor, where nothing may act yet */
} TurnOutcome;

struct Game {
    const Content *content;
    uint64_t seed;
    TurnState state;
    int depth;
    int turn;  /* the hero's turns so far */
    int round; /* the monsters' turns so far, which timers count */
    int last_serial;
    int hasted_turn; /* the latest turn that the monsters missed */
    int base_sight;  /* the hero's, without gear */
    const Label *killer;

    EcsWorld *world;
    Entity hero;
    Perks perks; /* the sum of what the hero wears */
    Floor floor;
    Scratch scratch;

    Command command;
    TurnOutcome outcome;
    char refusal[160]; /* why the latest effect failed */
    Events events;
    View view;
    View revealed;
    bool view_is_current;
};

static inline Entity occupant_at(const Game *game, Point cell)
{
    const TerrainMap *terrain = &game->floor.terrain;
    return rect_contains(terrain_bounds(terrain), cell)
               ? game->floor.occupants[cell.y * terrain->width + cell.x]
               : NO_ENTITY;
}

static inline const TerrainDef *ground_at(const Game *game, Point cell)
{
    return terrain_at(&game->floor.terrain, cell);
}

/* The round in which something ends that lasts through the monsters' next `turns` turns. */
static inline int deadline(const Game *game, int turns)
{
    return game->round + turns + (game->state == STATE_MONSTER_TURN);
}

/* 0 for no timer. */
static inline int turns_left(const Game *game, const Timer *timer)
{
    return timer == NULL ? 0 : int_max(1, timer->until - game->round);
}

#endif
