/* Where one creature or item may start. */
#ifndef UNDERFOOT_MAPGEN_SPAWN_H
#define UNDERFOOT_MAPGEN_SPAWN_H

#include "site.h"

/* The cells that it keeps to itself. */
Rect spawn_extent(Kind kind, Point at);

/* Nothing else is there, it stands firm on ground that will not yield, and its limbs have room. */
bool spawn_fits(const Site *site, Kind kind, Point at);

/* Whether it could see, be seen by or attack a hero who arrives at `start`. */
bool spawn_threatens(const Site *site, Kind kind, Point at, Point start);

void spawn_add(Site *site, Spawn spawn);

#endif
