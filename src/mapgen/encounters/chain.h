/* The plan of a floor of encounters: its rooms and the links between them, before any cell is set. */
#ifndef UNDERFOOT_MAPGEN_ENCOUNTERS_CHAIN_H
#define UNDERFOOT_MAPGEN_ENCOUNTERS_CHAIN_H

#include "chamber.h"

enum {
    LONGEST_LINK = 2,
    WIDEST_LINK = 3,
};

/* A straight cut through the wall between two chambers. */
typedef struct Link {
    int from; /* the one that is met first */
    int to;
    Direction heading;
    Rect cells;
    bool is_crack;
} Link;

typedef struct Chain {
    ARRAY(Chamber) chambers; /* the start, the encounters in order, the arena, and then the side rooms */
    int arena;               /* its index */
    ARRAY(Link) links;
    Point start;
    Rect bounds; /* of the whole map, once it is laid out */
} Chain;

/* The link with the doorsteps at both of its ends. */
static inline Rect link_with_doorsteps(const Link *link)
{
    const Rect cells = link->cells;
    return link->heading == EAST || link->heading == WEST
               ? (Rect){cells.x - 1, cells.y, cells.width + 2, cells.height}
               : (Rect){cells.x, cells.y - 1, cells.width, cells.height + 2};
}

#endif
