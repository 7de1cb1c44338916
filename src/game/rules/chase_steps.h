/* The steps that a chaser would take down its group's map. */
#ifndef UNDERFOOT_GAME_RULES_CHASE_STEPS_H
#define UNDERFOOT_GAME_RULES_CHASE_STEPS_H

#include "rules/chase_map.h"

typedef struct ChaseSteps {
    WantsToMove move; /* has no steps if the chaser is where it should be */
    bool is_thwarted; /* the terrain keeps it from the hero */
} ChaseSteps;

ChaseSteps chase_steps_from(ChaseMap *map, Point at);

#endif
