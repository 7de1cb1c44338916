/* The price of running: each great beast that is left alive makes those below wrathful for longer. */
#ifndef UNDERFOOT_GAME_RULES_WRATH_H
#define UNDERFOOT_GAME_RULES_WRATH_H

#include "state.h"

enum {
    WRATH_OPENING = 3, /* turns for which a great beast is stunned when its wrath ends */
    WRATH_COOLING = 2, /* turns that its death takes off the wrath of those below */
};

/* What leaving the floor now would add to the wrath. */
int wrath_at_stake(const Game *game);

/* Wakes a great beast that has just been placed, and makes it wrathful, if there is any wrath. */
void wrath_rouse(Game *game, Entity beast);

/* For the death of a great beast. */
void wrath_cool(Game *game);

#endif
