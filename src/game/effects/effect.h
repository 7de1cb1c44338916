/* Carrying out an Effect, whether of an item, a marked attack, a spell or a trigger. */
#ifndef UNDERFOOT_GAME_EFFECTS_EFFECT_H
#define UNDERFOOT_GAME_EFFECTS_EFFECT_H

#include "effects/step.h"

/* On the cells of an area, and on all there but the source. */
Casting casting_over(const Game *game, Entity source, const Effect *effect, const Area *area, Point aim);

/* On the source, and on the cells under it. */
Casting casting_on_self(const Game *game, Entity source, const Effect *effect);

/* Touches each creature once with each step. Returns false, with a refusal, if nothing at all came of it. */
bool cast(Game *game, const Casting *casting);

#endif
