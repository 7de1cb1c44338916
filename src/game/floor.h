/* Setting a floor up, and taking it down. */
#ifndef UNDERFOOT_GAME_FLOOR_H
#define UNDERFOOT_GAME_FLOOR_H

#include "state.h"

#include "underfoot/mapgen/layout.h"

/* Gives a game with no floor this terrain, with nothing on it and none of it seen. */
void floor_lay(Game *game, const TerrainMap *terrain);

/* Replaces the floor, and all on it but the hero and the pack. Returns the index of the first spawn that did
 * not fit, or -1. */
int floor_enter(Game *game, const Layout *layout);

/* Generates that floor and enters it. */
void floor_descend(Game *game, int depth);

void floor_free(Game *game);

#endif
