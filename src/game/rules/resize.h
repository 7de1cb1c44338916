/* Growing and shrinking, for the hero and any other solid body. */
#ifndef UNDERFOOT_GAME_RULES_RESIZE_H
#define UNDERFOOT_GAME_RULES_RESIZE_H

#include "rules/actors.h"

/* Its present size with each side longer by `steps`, or shorter. Below one cell it is tiny. */
Size size_grown(const Game *game, Entity entity, int steps);

/* For `turns`, or for good if that is its own size. With no room, `forceful` growth breaks what it can.
 * Returns false with a refusal. */
bool resize(Game *game, Entity entity, Size size, int turns, bool forceful);

/* To its own size, if there is room. */
bool revert_size(Game *game, Entity entity);

#endif
