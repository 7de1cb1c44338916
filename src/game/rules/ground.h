/* How terrain changes, and what it does to those who stand on it. */
#ifndef UNDERFOOT_GAME_RULES_GROUND_H
#define UNDERFOOT_GAME_RULES_GROUND_H

#include "rules/placement.h"

/* Opens the doors, trips the plates and brings down the bridges under a body, which may then fall. */
void tread(Game *game, Entity entity);

/* Returns false if the cell does not break. */
bool break_ground(Game *game, Point cell);

/* How many cells must be broken for the core to stand there, or -1 if breaking would not do. */
int cells_to_smash(const Game *game, const Mould *mould, Point at);
void smash(Game *game, const Mould *mould, Point at);

/* Puts terrain on a cell of floor for a while: a wall only where nothing stands, and fire anywhere but on a
 * plate or a bridge. Returns false for any other cell. */
bool raise_ground(Game *game, Point cell, const TerrainDef *terrain, int turns);

/* Keeps sight, and whatever stands or lies on the cell, in step with the change. */
void change_ground(Game *game, Point cell, const TerrainDef *terrain);

#endif
