/* The stages of making a floor, in the order in which layout.c runs them. */
#ifndef UNDERFOOT_MAPGEN_STAGES_H
#define UNDERFOOT_MAPGEN_STAGES_H

#include "site.h"

/* Returns false, and places no more, once one finds no room. */
bool place_vaults(Site *site);

/* The floor's generator runs here. */

void furnish_rooms(Site *site);
void scatter_on_floors(Site *site);

/* Clears whatever has come to lie before the ways into vaults. */
void dig_porches(Site *site);

/* Makes all dry ground outside vaults one region, but for islets. No later stage blocks a way. */
void join_regions(Site *site);

void add_shortcuts(Site *site);
void hang_doors(Site *site);
void scatter_in_walls(Site *site);

/* Finds a safe start from which the farthest cell will do as the goal, and calls settle_ends.
 * If `is_lenient`, a vault's goal need not be the farthest. Returns false if there is no such start. */
bool place_ends(Site *site, bool is_lenient);

/* Places the hero and the stairs or the amulet, and lists the reachable cells. */
void settle_ends(Site *site, Point start, Point goal);

/* Unless `is_lenient`, returns false once a giant finds no room, or lacks its escort, reward or refuge. */
bool populate(Site *site, bool is_lenient);

#endif
