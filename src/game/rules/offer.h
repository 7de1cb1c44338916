/* The choice of relics that a great beast leaves. */
#ifndef UNDERFOOT_GAME_RULES_OFFER_H
#define UNDERFOOT_GAME_RULES_OFFER_H

#include "state.h"

/* Of those that are not yet in the run. The first suits something that the hero holds, if any does. */
void offer_relics(Game *game);

#endif
