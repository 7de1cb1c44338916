/* What holds for any layout, whatever its floor asks for. Each fails the test if it does not. */
#ifndef UNDERFOOT_TESTS_MAPGEN_PROMISES_H
#define UNDERFOOT_TESTS_MAPGEN_PROMISES_H

#include "survey.h"

void check_border(const Layout *layout);
void check_arrival(const Layout *layout);
void check_dry_way_to_goal(const Layout *layout);
void check_spawns_fit(const Layout *layout);

/* This one does not hold where a vault puts the goal somewhere nearer. */
void check_goal_is_farthest(const Layout *layout);

#endif
