/* Arriving on a floor. */
#ifndef UNDERFOOT_GAME_ARRIVAL_H
#define UNDERFOOT_GAME_ARRIVAL_H

#include "state.h"

#include "underfoot/mapgen/layout.h"

/* Replaces the floor, and all on it but the hero and the pack. Returns the index of the first spawn that did
 * not fit, or -1. `def` is NULL for one that was drawn. */
int floor_enter(Game *game, const Layout *layout, const FloorDef *def);

/* Generates that floor and enters it. */
void floor_descend(Game *game, const FloorDef *def);

#endif
