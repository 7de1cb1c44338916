/* How terrain changes, and what it does to those who stand on it. */
#ifndef UNDERFOOT_GAME_RULES_TERRAIN_H
#define UNDERFOOT_GAME_RULES_TERRAIN_H

#include "rules/placement.h"

/* Opens the doors, trips the plates and brings down the bridges under a body, which may then fall. */
void tread(Game *game, Entity entity);

/* Returns false if the cell does not break. */
bool break_ground(Game *game, Entity breaker, Point cell);

/* How many cells must be broken for the core to stand there, or -1 if breaking would not do. */
int cells_to_smash(const Game *game, const Placement *placement, Point at);
void smash(Game *game, const Placement *placement, Point at);

/* Puts terrain on the area's floor for a while: a wall only where nothing stands, and fire anywhere but on a
 * plate or a bridge. Returns false if no cell would take it. Flushes. */
bool raise_ground(Game *game, const Area *area, const TerrainDef *terrain, int turns);

/* Keeps sight, and whatever stands or lies on the cell, in step with the change. */
void change_ground(Game *game, Point cell, const TerrainDef *terrain);

#endif
