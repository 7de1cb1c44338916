/* The stages of making a floor, in the order in which layout.c runs them. */
#ifndef UNDERFOOT_MAPGEN_STAGES_H
#define UNDERFOOT_MAPGEN_STAGES_H

#include "site.h"

void generate_rooms(Site *site);

void scatter_patches(Site *site);

/* Chooses the start, fills `from_start` and places the goal. Returns false if no start will do. */
bool place_ends(Site *site);

/* Returns false if a giant of the roster found no room. */
bool populate(Site *site);

#endif
