/* Each digs a floor's rough shape out of solid wall, round any vaults. It need not join what it digs. */
#ifndef UNDERFOOT_MAPGEN_GENERATORS_GENERATORS_H
#define UNDERFOOT_MAPGEN_GENERATORS_GENERATORS_H

#include "site.h"

void generate_rooms(Site *site);
void generate_halls(Site *site);
void generate_caves(Site *site);
void generate_burrows(Site *site);
void generate_flooded(Site *site);
void generate_canals(Site *site);
void generate_chasms(Site *site);

#endif
