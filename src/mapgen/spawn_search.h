/* Searches for a place outside the vaults, clear of the arrival, where the hero can get to. */
#ifndef UNDERFOOT_MAPGEN_SPAWN_SEARCH_H
#define UNDERFOOT_MAPGEN_SPAWN_SEARCH_H

#include "builder.h"

/* Away from its like, and from the start if it is a creature. A giant or a swimmer gets at least `roam`
 * places to move to. NOWHERE if there is none. */
Point find_lonely_place(MapBuilder *builder, Kind kind, int roam);

/* `flood` must have spread from a leader. Tries first among its `nearest` cells; what is no creature goes
 * in the open. NOWHERE if there is none near. */
Point find_place_nearby(MapBuilder *builder, Kind kind, int roam, int nearest);

/* Adds it at such a place. Returns false if there is none. */
bool spawn_nearby(MapBuilder *builder, Kind kind, int roam, int nearest);

#endif
