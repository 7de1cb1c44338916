/* The hero on top of another body. A rider has a Position on one of the mount's cells, but holds no cell of
 * the floor; body_place carries it along. */
#ifndef UNDERFOOT_GAME_RULES_RIDING_H
#define UNDERFOOT_GAME_RULES_RIDING_H

#include "rules/placement.h"

/* Why the hero could not get on it now, or REFUSAL_NONE. `needs_opening` is false for a hook or a leap. */
Refusal climb_refusal(const Game *game, Entity giant, bool needs_opening);

/* On to one of its cells, from the ground or from another mount. */
void climb_on(Game *game, Entity giant, Point cell);

/* The firm, free cell that touches the body and is nearest to `from`, out of harm's way if it can be. */
bool find_landing(const Game *game, Entity giant, Point from, Point *at);

/* Puts the rider down beside the mount. With nowhere to land, a rider stays on a living mount, and otherwise
 * drops where it is. Returns whether the ride is over. */
bool throw_off(Game *game);

/* Ends the ride if the mount has died, shrunk or left the rider's cell. The schedule calls it after every
 * system. */
void check_seat(Game *game);

#endif
