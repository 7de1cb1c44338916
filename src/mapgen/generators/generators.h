/* Each digs a floor's rough shape out of solid wall, round any vaults. It need not join what it digs. */
#ifndef UNDERFOOT_MAPGEN_GENERATORS_GENERATORS_H
#define UNDERFOOT_MAPGEN_GENERATORS_GENERATORS_H

#include "builder.h"

void generate_rooms(MapBuilder *builder);
void generate_halls(MapBuilder *builder);
void generate_caves(MapBuilder *builder);
void generate_burrows(MapBuilder *builder);
void generate_flooded(MapBuilder *builder);
void generate_canals(MapBuilder *builder);
void generate_chasms(MapBuilder *builder);

#endif
