/* Where a definition's keys become components. */
#ifndef UNDERFOOT_GAME_RULES_ABILITIES_H
#define UNDERFOOT_GAME_RULES_ABILITIES_H

#include "components.h"

/* With NULL, all that any definition can give. */
EcsMask abilities_of(const CreatureDef *def);

#endif
