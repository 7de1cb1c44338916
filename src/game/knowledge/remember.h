/* What the hero remembers. It changes only where the hero is looking, so it never gives away what happens
 * out of sight. */
#ifndef UNDERFOOT_GAME_KNOWLEDGE_REMEMBER_H
#define UNDERFOOT_GAME_KNOWLEDGE_REMEMBER_H

#include "rules/actors.h"

/* Takes in the terrain, the items and the carcasses that are in sight. Flushes. */
void remember_what_is_seen(Game *game);

Body recalled_body(const Game *game, Entity recalled);

/* As a map does: the terrain and the items. Returns false if there was nothing to learn. */
bool remember_whole_floor(Game *game);

/* Whole, or since broken. Of what was raised out of sight, the hero must learn nothing. */
bool remembers_raised(const Game *game, Point cell);

#endif
