/* Random streams. A seed, a purpose and an index always give the same numbers, on every system.
 * C leaves the order of a call's arguments open, so draw at most once in an expression. */
#ifndef UNDERFOOT_BASE_RNG_H
#define UNDERFOOT_BASE_RNG_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Rng {
    uint64_t key;
    uint64_t draws;
} Rng;

/* Streams that differ in any argument are independent: rng_stream(seed, "floor", 3). */
Rng rng_stream(uint64_t seed, const char *purpose, int index);

uint64_t rng_next(Rng *rng);

/* From 0 to bound - 1. */
int rng_below(Rng *rng, int bound);

/* From low to high, both included. */
int rng_between(Rng *rng, int low, int high);

bool rng_percent(Rng *rng, int percent);

#endif
