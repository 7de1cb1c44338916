#include "underfoot/base/rng.h"

#include "underfoot/base/hash.h"

#include <assert.h>

Rng rng_stream(uint64_t seed, const char *purpose, int index)
{
    return (Rng){.key = hash_int(hash_text(hash_u64(0, seed), purpose), index)};
}

uint64_t rng_next(Rng *rng)
{
    return hash_u64(rng->key, hash_u64(0, rng->draws++));
}

int rng_below(Rng *rng, int bound)
{
    assert(bound > 0);
    return (int)((rng_next(rng) >> 32) * (uint64_t)bound >> 32);
}

int rng_between(Rng *rng, int low, int high)
{
    return low + rng_below(rng, high - low + 1);
}

bool rng_percent(Rng *rng, int percent)
{
    return rng_below(rng, 100) < percent;
}
