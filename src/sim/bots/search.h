/* Finds the best command by playing lines of them in imagination. */
#ifndef UNDERFOOT_SIM_BOTS_SEARCH_H
#define UNDERFOOT_SIM_BOTS_SEARCH_H

#include "bots/errand.h"

#include "underfoot/game/forecast.h"

/* Those of commands_list that the style allows. */
void search_commands(Commands *commands, const Style *style, const View *view);

/* Looks that many turns ahead of `now`, which is imagined. */
Command search_best(Game *now, const Errand *errand, int turns);

#endif
