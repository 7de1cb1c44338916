/* The ground that a creature needs to start on, for floors and vaults alike. */
#ifndef UNDERFOOT_CONTENT_SPAWN_ROOM_H
#define UNDERFOOT_CONTENT_SPAWN_ROOM_H

#include "underfoot/content/creature.h"

/* The box round its body at `at`, with a margin for any limbs to sprout into. */
Rect creature_room(const CreatureDef *creature, Point at);

/* Whether that terrain will do for one cell of its room, counted from the top-left of the body. */
bool creature_may_start(const CreatureDef *creature, Point offset, const TerrainDef *terrain);

#endif
