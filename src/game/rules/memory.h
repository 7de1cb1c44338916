/* What the hero remembers. It changes only where the hero is looking, so it never gives away what happens
 * out of sight. */
#ifndef UNDERFOOT_GAME_RULES_MEMORY_H
#define UNDERFOOT_GAME_RULES_MEMORY_H

#include "rules/actors.h"

/* Takes in the terrain, the items and the carcasses that are in sight. Flushes. */
void remember_what_is_seen(Game *game);

Body recalled_body(const Game *game, Entity recalled);

#endif
