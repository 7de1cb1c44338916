/* Lays the chambers of a chain against one another. */
#ifndef UNDERFOOT_MAPGEN_ENCOUNTERS_ARRANGE_H
#define UNDERFOOT_MAPGEN_ENCOUNTERS_ARRANGE_H

#include "chain.h"

/* Gives each chamber its place and its links, within the floor's size if that can be done, and else in a
 * larger map. If `is_lenient`, giants may overlook the links, and side rooms may be left unlaid. */
bool chain_arrange(Chain *chain, const Content *content, const FloorDef *floor, bool is_lenient, Rng *rng);

#endif
