/* Where a floor's stairs are, and where each leads. */
#ifndef UNDERFOOT_GAME_RULES_STAIRS_H
#define UNDERFOOT_GAME_RULES_STAIRS_H

#include "state.h"

/* Call it once the floor has its terrain. It also sets the floor's goal. */
void stairs_find(Game *game);

#endif
