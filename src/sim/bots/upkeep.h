/* What a bot sees to between fights: relics, gear, draughts and its own size. */
#ifndef UNDERFOOT_SIM_BOTS_UPKEEP_H
#define UNDERFOOT_SIM_BOTS_UPKEEP_H

#include "bots/mind.h"

/* Of those on offer, of which there must be one. */
Command choose_relic(const View *view);

/* Returns false if nothing needs doing. */
bool upkeep(const Bot *bot, Command *command);

#endif
