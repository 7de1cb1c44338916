/* The chance in one round. */
#ifndef UNDERFOOT_GAME_RULES_LUCK_H
#define UNDERFOOT_GAME_RULES_LUCK_H

#include "state.h"

/* Call it when the round or the depth has changed. */
void draw_luck(Game *game);

#endif
