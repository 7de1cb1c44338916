/* The steps that a chaser would take down its troop's map. */
#ifndef UNDERFOOT_GAME_RULES_COURSE_H
#define UNDERFOOT_GAME_RULES_COURSE_H

#include "rules/chase_map.h"

typedef struct Course {
    WantsToMove move; /* has no steps if the chaser is where it should be */
    bool is_thwarted; /* the terrain keeps it from the hero */
} Course;

Course course_from(ChaseMap *map, Point at);

#endif
