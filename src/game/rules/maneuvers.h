/* What the hero can do to a body besides striking it. Each returns false, with a refusal, if it cannot. */
#ifndef UNDERFOOT_GAME_RULES_MANEUVERS_H
#define UNDERFOOT_GAME_RULES_MANEUVERS_H

#include "state.h"

bool climb(Game *game, Direction direction);
bool shove(Game *game, Direction direction);

/* Of a rider. A step crosses the mount, or leaves it; only with `jumps` into a chasm. */
bool ride_step(Game *game, Direction direction, bool jumps);
bool stab(Game *game);
bool goad(Game *game, Direction direction);

#endif
