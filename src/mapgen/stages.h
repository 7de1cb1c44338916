/* The stages of making a floor, in the order in which layout.c runs them. */
#ifndef UNDERFOOT_MAPGEN_STAGES_H
#define UNDERFOOT_MAPGEN_STAGES_H

#include "builder.h"

/* Returns false, and places no more, once one finds no room. */
bool place_vaults(MapBuilder *builder);

/* The floor's generator runs here. */

void furnish_rooms(MapBuilder *builder);
void scatter_on_floors(MapBuilder *builder);

/* Clears whatever has come to lie before the ways into vaults. */
void dig_porches(MapBuilder *builder);

/* Makes all dry ground outside vaults one region, but for islets. No later stage blocks a way. */
void join_regions(MapBuilder *builder);

void add_shortcuts(MapBuilder *builder);
void hang_doors(MapBuilder *builder);
void scatter_in_walls(MapBuilder *builder);

/* Finds a safe start from which the farthest cell will do as the goal, and calls settle_start_and_goal.
 * If `is_lenient`, a vault's goal need not be the farthest. Returns false if there is no such start. */
bool place_start_and_goal(MapBuilder *builder, bool is_lenient);

/* The same for a start that is given. Returns the goal, which is in the arena if there is one, or NOWHERE. */
Point place_goal(MapBuilder *builder, Point start, bool is_lenient);

/* Places the hero and the stairs or the amulet, and lists the reachable cells. Returns false if the second
 * stair of a fork finds no place. */
bool settle_start_and_goal(MapBuilder *builder, Point start, Point goal);

/* Unless `is_lenient`, returns false once a giant finds no room, or lacks its escort, reward or refuge. */
bool populate(MapBuilder *builder, bool is_lenient);

#endif
