/* Spells help the caster's own side: they summon, or are cast on an ally. */
#ifndef UNDERFOOT_GAME_EFFECTS_SPELL_H
#define UNDERFOOT_GAME_EFFECTS_SPELL_H

#include "state.h"

/* Returns false if it is not ready, or would do nothing. */
bool cast_spell(Game *game, Entity caster);

#endif
