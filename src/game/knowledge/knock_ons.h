/* What an imagined turn sets off, as marks: the cells that a keg, a pillar or the like comes to reach. */
#ifndef UNDERFOOT_GAME_KNOWLEDGE_KNOCK_ONS_H
#define UNDERFOOT_GAME_KNOWLEDGE_KNOCK_ONS_H

#include "underfoot/game/forecast.h"

/* Adds those of the imagined game's latest command, which led to `now`. `before` is the real View. */
void knock_ons_gather(Forecast *forecast, const View *before, const Game *imagined, const View *now);

/* Whether its attacker is one of that View's props. */
bool mark_is_a_props(const View *view, const MarkView *mark);

#endif
