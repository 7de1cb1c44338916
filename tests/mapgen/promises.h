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
void check_stairs_cut_nothing_off(const Layout *layout);
void check_room_to_roam(const Layout *layout);

/* From anywhere that a hero could end up, by any means, there is a way to the start or to a pit. */
void check_no_way_to_be_shut_in(const Layout *layout);

#endif
