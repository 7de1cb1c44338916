/* The price of running: a great beast that is left alive rouses all those below. */
#ifndef UNDERFOOT_GAME_RULES_WRATH_H
#define UNDERFOOT_GAME_RULES_WRATH_H

#include "state.h"

/* What leaving the floor now would add to the wrath. */
int wrath_at_stake(const Game *game);

/* Starts a great beast's rage that far on. */
void wrath_rouse(Game *game, Entity beast);

#endif
