/* Where a bot is going when no foe detains it: exploring, a trip to something that it saw, or the way down.
 */
#ifndef UNDERFOOT_SIM_BOTS_ERRAND_H
#define UNDERFOOT_SIM_BOTS_ERRAND_H

#include "bots/mind.h"

/* Makes sure that the route has a step left, and starts by the hero. It takes no account of creatures.
 * Returns false if there is nowhere to go. */
bool errand_plan(Bot *bot);

/* Leaves the end of the route alone from now on, unless it proves to be the only way. */
void errand_abandon(Bot *bot);

/* Whether the errand comes before any fight: the amulet lies bare, or this floor has taken too long. */
bool errand_is_urgent(const Bot *bot);

/* The jump into a chasm, if the hero is shut in and stands by one. */
bool errand_breaks_out(const Bot *bot, Command *command);

/* The next command, with no foe to heed. */
Command errand_step(Bot *bot);

#endif
