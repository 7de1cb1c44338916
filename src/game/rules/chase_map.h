/* The Dijkstra map that all chasers of one shape and way of moving share.
 *
 * It leads to the places from which that shape can strike the hero, round any body that is holding its
 * ground. Where no such place can be reached, it leads as near as the chaser can get. It spreads no
 * further than the chasers that ask, and lasts until the hero, the terrain or those bodies change.
 * No answer depends on what was asked before, so a loaded save need not have it. */
#ifndef UNDERFOOT_GAME_RULES_CHASE_MAP_H
#define UNDERFOOT_GAME_RULES_CHASE_MAP_H

#include "rules/placement.h"

/* The map of the turn's `nth` troop, which is good until the next is asked for. `obstacles` are the bodies to
 * go round; those that `crushes` lets it shove are left out. */
ChaseMap *chase_map_of(Game *game, int nth, Mould mould, bool crushes, const Entities *obstacles);

/* Safe on NULL. */
void chase_map_free(ChaseMap *map);

typedef struct Course {
    WantsToMove move; /* has no steps if the chaser is where it should be */
    bool is_thwarted; /* the terrain keeps it from the hero */
} Course;

Course chase_map_course(ChaseMap *map, Point at);

#endif
