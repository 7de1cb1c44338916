/* The Dijkstra map that all chasers of one shape and way of moving share for a turn.
 *
 * It leads to the places from which that shape can strike the hero, round any body that is holding its
 * ground. Where no such place can be reached, it leads as near as the chaser can get. It spreads no
 * further than the chasers that ask. */
#ifndef UNDERFOOT_GAME_RULES_CHASE_MAP_H
#define UNDERFOOT_GAME_RULES_CHASE_MAP_H

#include "rules/placement.h"

/* Lives in the game's Scratch, so only one is good at a time. */
typedef struct ChaseMap {
    Game *game;
    Mould mould;
    BitGrid fits;
    Body hero;
    Points goals;
    /* Made only if someone is cut off. */
    bool has_direct; /* the map that ignores bodies */
    int rung;        /* how many of its cells have seeded the shared map */
    bool has_regions;
} ChaseMap;

/* `obstacles` are the bodies to go round; those that `crushes` lets it shove are left out. */
ChaseMap chase_map_create(Game *game, Mould mould, bool crushes, const Entities *obstacles);
void chase_map_free(ChaseMap *map);

typedef struct Course {
    WantsToMove move; /* has no steps if the chaser is where it should be */
    bool is_thwarted; /* the terrain keeps it from the hero */
} Course;

/* Returns false if the chaser is cut off from every place from which to strike. */
bool chase_map_close_in(const ChaseMap *map, Point at, Course *course);

/* For those that are cut off. It extends the map, so ask only once all have tried to close in. */
Course chase_map_draw_near(ChaseMap *map, Point at);

#endif
