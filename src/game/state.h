/* A run, real or imagined, and the plainest questions about it.
 *
 * Systems decide and rules carry out. A rule may change values at once, but adds and removes components only
 * by deferring, so a pointer to a component stays good until the next flush or spawn. */
#ifndef UNDERFOOT_GAME_STATE_H
#define UNDERFOOT_GAME_STATE_H

#include "components.h"
#include "level.h"

#include "underfoot/game/game.h"
#include "underfoot/grid/astar.h"
#include "underfoot/grid/dijkstra.h"

enum {
    CHASE_MAPS_KEPT = 8
};

typedef struct ChaseMap ChaseMap;

/* Working memory as large as the floor, which a real game lends to those imagined from it. What stays in it
 * saves work, but changes no result. */
typedef struct Scratch {
    BitGrid free_fits;
    ChaseMap *chase_maps[CHASE_MAPS_KEPT]; /* each made on first use */
    Pathfinder *pathfinder;
    BitGrid plain;
    Points points;
    ARRAY(Game *) spare_games; /* imagined ones that were freed, with empty floors */
} Scratch;

typedef struct Floor {
    Level *level;
    Level *memory;      /* as the hero last saw it; NULL if the game is imagined, where the two are one */
    bool sight_changed; /* every Viewshed is out of date */
    Entity *occupants;  /* the owner of each cell */
    BitGrid occupied;   /* the cells that have one */
    bool has_goal;
    Point goal;
    Stairs stairs;
    Scratch *scratch;
} Floor;

/* What all chance in one round is drawn from. */
typedef struct Luck {
    uint64_t steps;
    uint64_t growth;
} Luck;

/* A trigger that has been set off, and is yet to be carried out. */
typedef struct Reaction {
    const Trigger *trigger;
    const Label *origin; /* the item, perk or status that has it; NULL for the creature's own */
    Harm harm;
    int strength; /* multiplies its amounts */
    Entity bearer;
    Entity other;
    Point other_cell;
    Entity charged;    /* the item that has it, if that works only so often */
    bool is_knock_on;  /* a mark set the prop off as it landed, so the forecast showed what this will hit */
    Entity instigator; /* the creature that set off the first prop of a chain */
    int cause;         /* the place in the queue of the reaction that led to it, from 1; or 0 */
} Reaction;

/* What the command being played has come to. */
typedef enum CommandResult {
    RESULT_NO_TURN,
    RESULT_TURN,
    RESULT_ARRIVAL, /* a turn that ends on a new floor, where nothing may act yet */
} CommandResult;

/* All that lasts only for one command. */
typedef struct Play {
    Command command;
    CommandResult result;
    Fact refusal;      /* why the latest effect failed */
    bool has_walked;   /* the hero took a step unforced */
    bool is_landing;   /* whatever happens comes of a marked attack */
    Entity instigator; /* of the reaction under way */
    Point hero_was_at; /* before the command */
    int reacting;      /* the place in the queue of the reaction under way, from 1; or 0 */
    int chained;       /* reactions in the queue that others led to */
    bool view_is_current;
} Play;

/* The cells that some steps of an effect reached, round something or ahead of it. */
typedef struct Burst {
    Party source;
    Effect steps;
    Area cells;
    int damage;
    int round; /* by the end of which it had happened */
} Burst;

/* What a game keeps only so as not to allocate it again. */
typedef struct Buffers {
    Facts facts;
    Events events;
    ARRAY(Burst) bursts; /* of the latest command, and only if it was imagined */
    ARRAY(Reaction) reactions;
    View view;
    View revealed;
} Buffers;

struct Game {
    const Content *content;
    bool is_imagined;
    uint64_t seed; /* 0 if it is imagined */
    Luck luck;
    TurnState state;
    int depth;
    const FloorDef *floor_kind;
    int turn;  /* the hero's turns so far */
    int round; /* the monsters' turns so far, which timers count */
    int last_serial;
    int hasted_turn; /* the latest turn that the monsters missed */
    int base_sight;  /* the hero's, without gear */
    int mount;       /* the serial number of what the hero rides, or 0 */
    int nerve;
    int wrath;          /* the turns for which a great beast starts wrathful */
    Rect arena;         /* of this floor; may be empty */
    Point second_stair; /* as in its Layout */
    const Label *killer;

    EcsWorld *world;
    Entity hero;
    Perks perks;         /* the sum of what the hero wears */
    unsigned pack_whens; /* a bit for each When that anything in the pack listens for */
    Floor floor;

    Play play;
    Buffers *buffers;
};

static inline const TerrainMap *terrain_of(const Game *game)
{
    return &game->floor.level->terrain;
}

static inline const TerrainMap *memory_of(const Game *game)
{
    return game->is_imagined ? terrain_of(game) : &game->floor.memory->terrain;
}

static inline Entity occupant_at(const Game *game, Point cell)
{
    const BitGrid *occupied = &game->floor.occupied;
    return rect_contains(bitgrid_bounds(occupied), cell)
               ? game->floor.occupants[cell.y * occupied->width + cell.x]
               : NO_ENTITY;
}

static inline const TerrainDef *ground_at(const Game *game, Point cell)
{
    return terrain_at(terrain_of(game), cell);
}

static inline bool is_rider(const Game *game, Entity entity)
{
    return entity == game->hero && game->mount != 0;
}

/* The round in which something ends that lasts through the monsters' next `turns` turns. */
static inline int deadline(const Game *game, int turns)
{
    return game->round + turns + (game->state == STATE_MONSTER_TURN);
}

#endif
