/* Lays the chambers of a chain against one another. */
#ifndef UNDERFOOT_MAPGEN_ENCOUNTERS_ARRANGE_H
#define UNDERFOOT_MAPGEN_ENCOUNTERS_ARRANGE_H

#include "chain.h"

typedef struct Leeway {
    int growth;        /* the most cells by which the map may be wider and higher than the floor's size */
    bool is_lenient;   /* giants may overlook the links, and side rooms may be left unlaid */
    bool spares_arena; /* side rooms go against the other rooms */
} Leeway;

/* Gives each chamber its place and its links, in as small a map as it can find. */
bool chain_arrange(Chain *chain, const Content *content, const FloorDef *floor, Leeway leeway, Rng *rng);

#endif
