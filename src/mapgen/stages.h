/* The stages of making a floor, in the order in which layout.c runs them. */
#ifndef UNDERFOOT_MAPGEN_STAGES_H
#define UNDERFOOT_MAPGEN_STAGES_H

#include "site.h"

/* Returns false if any found no room. */
bool place_vaults(Site *site);

/* The floor's generator runs here. */

void furnish_rooms(Site *site);
void scatter_on_floors(Site *site);

/* Makes all dry ground outside vaults one region, but for islets. No later stage blocks a way. */
void join_regions(Site *site);

void add_shortcuts(Site *site);
void hang_doors(Site *site);
void scatter_in_walls(Site *site);

/* Finds a safe start from which the farthest cell will do as the goal, and calls settle_ends.
 * If `is_lenient`, a vault's goal need not be the farthest. Returns false if there is no such start. */
bool place_ends(Site *site, bool is_lenient);

/* Places the hero and the stairs or the amulet, and fills `from_start`. */
void settle_ends(Site *site, Point start, Point goal);

/* Returns false if a giant or one of its escorts found no room. */
bool populate(Site *site);

#endif
