/* Where to stand among foes: by one of them, in a corridor, or farther along the errand. */
#ifndef UNDERFOOT_SIM_BOTS_STANCE_H
#define UNDERFOOT_SIM_BOTS_STANCE_H

#include "bots/mind.h"

/* Floods `pull` toward the best places, and returns the foes that are worth striking. */
Foes take_stance(Bot *bot);

#endif
