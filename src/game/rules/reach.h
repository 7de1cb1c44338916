/* What a blow or a shot can get at. */
#ifndef UNDERFOOT_GAME_RULES_REACH_H
#define UNDERFOOT_GAME_RULES_REACH_H

#include "state.h"

/* Finds a plain blow from a core at `at` on another core. `blow` may be NULL. */
bool find_blow(const Game *game, Mover mover, Shape shape, Point at, const Body *target, Blow *blow);

/* Where the top-left of that shape must be for it to touch the core. */
Rect places_touching(Shape shape, const Body *target);

/* Whether no wall is between the two cells. */
bool is_line_clear(const Game *game, Point from, Point to);

/* The last cell that a shot reaches: `to`, or the first carcass or prop on the way. */
Point shot_end(const Game *game, Point from, Point to);

#endif
