/* Finds where a link may be cut between two chambers. */
#ifndef UNDERFOOT_MAPGEN_ENCOUNTERS_LINKS_H
#define UNDERFOOT_MAPGEN_ENCOUNTERS_LINKS_H

#include "chain.h"

typedef struct LinkRequest {
    int from;
    int to;
    int spacing;    /* the fewest steps from the other links of `to` */
    bool is_hidden; /* from the giants of `to` */
    bool is_crack;
} LinkRequest;

/* Adds a link, and returns true, if the two lie close together with doorsteps that face each other. */
bool chain_add_link(Chain *chain, LinkRequest request, Rng *rng);

#endif
