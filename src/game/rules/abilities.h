/* Where a definition's keys become components. */
#ifndef UNDERFOOT_GAME_RULES_ABILITIES_H
#define UNDERFOOT_GAME_RULES_ABILITIES_H

#include "rules/actors.h"

/* The rest are ways of deciding, which the player does. */
#define HERO_ABILITIES WITH(MarkedAttacks, Spellcaster)

/* With NULL, all that any definition can give. */
EcsMask abilities_of(const CreatureDef *def);

/* Defers the changes that bring an actor into line with its definition, once that is another. */
void abilities_update(Game *game, Entity actor);

#endif
