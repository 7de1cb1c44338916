/* Choices that pay off too late for the search to see. Each is settled by trying it in `now`, which is
 * imagined. Those that return false have nothing to offer. */
#ifndef UNDERFOOT_SIM_BOTS_CHORES_H
#define UNDERFOOT_SIM_BOTS_CHORES_H

#include "bots/errand.h"

#include "underfoot/game/game.h"

Command choose_relic(Game *now, const Errand *errand);

/* A tool that opens a way to an item. */
bool break_in(Game *now, const Errand *errand, Command *command);

/* A shove that does the hero no harm, at a prop that is next on the way. */
bool clear_way(Game *now, const Errand *errand, Command *command);

/* Back to a size that fits the floor, unless being tiny is of use. */
bool regain_size(Game *now, const Errand *errand, Command *command);

/* A jump to the floor below, for a hero who is shut in. */
bool jump_out(Game *now, const Errand *errand, Command *command);

#endif
