/* The chance in one floor. Each sort of draw has a stream of its own, so that a change to what one sort
 * draws from leaves the others as they were. */
#ifndef UNDERFOOT_MAPGEN_DICE_H
#define UNDERFOOT_MAPGEN_DICE_H

#include "underfoot/mapgen/fork.h"

typedef struct Dice {
    Destination destination; /* settled once, for every attempt */
    uint64_t seed;
    Rng layout;
    Rng cast;
    Rng items;
} Dice;

Rng floor_stream(const FloorDef *floor, uint64_t seed, const char *purpose);

Dice dice_create(Destination destination, uint64_t seed);

/* The creature, or by the floor's chance a variant of it. It takes one draw either way. */
const CreatureDef *draw_variant(const Content *content, const FloorDef *floor, const CreatureDef *creature,
                                Rng *rng);

/* The list must not be empty. */
Kind dice_pick(Dice *dice, Picks picks);

#endif
