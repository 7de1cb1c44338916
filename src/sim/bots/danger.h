/* What the monsters would do to the hero after a command. */
#ifndef UNDERFOOT_SIM_BOTS_DANGER_H
#define UNDERFOOT_SIM_BOTS_DANGER_H

#include "bots/outlook.h"

/* Blows that would land at once, marks that could no longer be escaped, and the risk of being cornered. */
int danger_of(const Bot *bot, const Outlook *outlook);

#endif
