/* How long the hero is given to leave the marks of an attack. */
#ifndef UNDERFOOT_GAME_RULES_ESCAPE_H
#define UNDERFOOT_GAME_RULES_ESCAPE_H

#include "rules/actors.h"

/* Turns for the hero to get clear of those cells on open floor, going round the attacker unless riding. */
int turns_to_escape(const Game *game, Entity attacker, const Area *marks);

#endif
