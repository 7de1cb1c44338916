/* The queue of triggers that have been set off. */
#ifndef UNDERFOOT_GAME_EFFECTS_REACTIONS_H
#define UNDERFOOT_GAME_EFFECTS_REACTIONS_H

#include "state.h"

/* Carries them out in order, with any that they set off in turn, flushing after each. The schedule calls it
 * after every system. */
void react(Game *game);

#endif
