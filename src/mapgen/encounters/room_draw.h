/* Draws a floor's encounters, preferring rooms that a run has not met. A floor may not depend on the route
 * taken, so a room counts as met if either way of an earlier fork drew it. */
#ifndef UNDERFOOT_MAPGEN_ENCOUNTERS_ROOM_DRAW_H
#define UNDERFOOT_MAPGEN_ENCOUNTERS_ROOM_DRAW_H

#include "dice.h"
#include "vault_placement.h"

/* Adds them to `rooms`, with none that it holds already. Each `redraw` gives others, and later floors go by
 * the first. Returns false if a pool ran out. */
bool draw_rooms(const Content *content, const Dice *dice, int redraw, VaultRefs *rooms);

#endif
