/* What a seed settles before any floor is made: where the stairs lead, and what waits there. */
#ifndef UNDERFOOT_MAPGEN_FORK_H
#define UNDERFOOT_MAPGEN_FORK_H

#include "underfoot/content/content.h"

enum {
    FORK_MAX_WAYS = 2
};

/* What a floor is bound to hold. All but `floor` may be NULL. */
typedef struct Destination {
    const FloorDef *floor;
    const VaultDef *arena;
    const CreatureDef *beast;
    const ItemDef *prize;
} Destination;

/* The kinds of floor that one run can reach at one depth. */
typedef struct Fork {
    const FloorDef *ways[FORK_MAX_WAYS];
    int count; /* 1 at depth 1, and 0 below the last floor */
} Fork;

Fork fork_to(const Content *content, uint64_t seed, int depth);

Destination destination_of(const Content *content, const FloorDef *floor, uint64_t seed);

#endif
