/* The Dijkstra map that all chasers of one shape and way of moving share.
 *
 * It leads to the places from which that shape can strike the hero, round any body that is holding its
 * ground. Where no such place can be reached, it leads as near as the chaser can get. It spreads no
 * further than the chasers that ask, and lasts until the hero, the terrain or those bodies change.
 * No answer depends on what was asked before, so a loaded save need not have it. */
#ifndef UNDERFOOT_GAME_RULES_CHASE_MAP_H
#define UNDERFOOT_GAME_RULES_CHASE_MAP_H

#include "rules/placement.h"

#include "rules/entities.h"
#include "underfoot/grid/region.h"

/* What the floods of the shared map count from, so that a distance also tells how its place stands. */
enum {
    LONGEST_WAY = GRID_MAX_SIDE * GRID_MAX_SIDE,
    CLOSING_IN = 0,
    QUEUED = LONGEST_WAY,       /* only bodies keep it from the hero */
    THWARTED = 2 * LONGEST_WAY, /* the terrain does */
};

struct ChaseMap {
    /* All that the rest follows from. */
    Size own;
    Body hero;
    BitGrid fits;
    BitGrid free_fits; /* less the hero and the obstacles */
    Points goals;

    DijkstraMap *shared;

    /* Worked out only if someone is cut off. */
    bool has_beyond;
    BitGrid beyond; /* the places that the terrain keeps from every goal */
    BitGrid unled;  /* the free places, less the regions without a goal that have been led */
    bool has_direct;
    DijkstraMap *direct; /* ignores bodies */
    Strips region;
    Points seeds;
};

/* Good until the next is asked for. It is kept in `slot`, or in the last if there are too few. `obstacles`
 * are the bodies to go round; those that `crushes` lets it shove are left out. */
ChaseMap *chase_map_of(Game *game, int slot, Placement placement, bool crushes, const Entities *obstacles);

/* Safe on NULL. */
void chase_map_free(ChaseMap *map);

/* Spreads the shared map to that place. Returns false if the shape could not stand there. */
bool chase_map_lead(ChaseMap *map, Point at);

/* Started, but perhaps not yet spread. */
DijkstraMap *chase_map_direct(ChaseMap *map);

/* Cells between two intervals of a line, plus one. */
static inline int interval_gap(int a, int a_length, int b, int b_length)
{
    return int_max(0, int_max(a - (b + b_length - 1), b - (a + a_length - 1)));
}

/* From the nearest of some places to the hero, by bounding boxes: exact for rectangles, and never too far. */
static inline Span chase_map_span(const ChaseMap *map, Rect places)
{
    const Shape own = map->own.shape;
    const Shape hero = map->hero.size.shape;
    const int dx = interval_gap(places.x, places.width + own.width - 1, map->hero.at.x, hero.width);
    const int dy = interval_gap(places.y, places.height + own.height - 1, map->hero.at.y, hero.height);
    return (Span){.steps = int_max(dx, dy), .squared = dx * dx + dy * dy};
}

#endif
