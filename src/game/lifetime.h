/* Making a Game or a floor with nothing in it, and freeing one. */
#ifndef UNDERFOOT_GAME_LIFETIME_H
#define UNDERFOOT_GAME_LIFETIME_H

#include "state.h"

/* With no floor and no hero. */
Game *game_create(const Content *content, uint64_t seed);

/* An imagined game with that one's counters and scratch, on no level, and with nothing on its floor. Its
 * world holds whatever it last did. */
Game *game_borrow(const Game *model);

/* Gives a game with no floor this terrain, with nothing on it and none of it seen. */
void floor_lay(Game *game, const TerrainMap *terrain);
void floor_free(Game *game);

#endif
