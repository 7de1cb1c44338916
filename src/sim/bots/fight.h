/* A turn with foes or marks in sight. */
#ifndef UNDERFOOT_SIM_BOTS_FIGHT_H
#define UNDERFOOT_SIM_BOTS_FIGHT_H

#include "bots/mind.h"

Command fight(Bot *bot);

#endif
