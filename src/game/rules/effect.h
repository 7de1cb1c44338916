/* Carrying out an Effect, whether of an item, a marked attack or a spell. */
#ifndef UNDERFOOT_GAME_RULES_EFFECT_H
#define UNDERFOOT_GAME_RULES_EFFECT_H

#include "rules/actors.h"

typedef struct Casting {
    Entity source;
    const Effect *effect;
    Area area;
    Point aim;
    bool on_self; /* it is meant for the source, whom no other casting ever touches */
} Casting;

/* Touches each creature in the area once. Returns false, with a refusal, if nothing at all came of it. */
bool cast(Game *game, const Casting *casting);

/* It loses its turns and takes double damage. The hero, who never loses a turn, is held instead. */
void stun(Game *game, Entity entity, int turns);

#endif
