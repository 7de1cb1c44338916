/* 64-bit hashes that are the same on every system. Not for secrets. */
#ifndef UNDERFOOT_BASE_HASH_H
#define UNDERFOOT_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* Each folds a value into `hash` and returns the result. Start from any number. */

static inline uint64_t hash_u64(uint64_t hash, uint64_t value)
{
    /* The constants are SplitMix64's. */
    uint64_t mixed = (hash ^ value) + UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return (mixed ^ (mixed >> 31)) + hash;
}

static inline uint64_t hash_int(uint64_t hash, int value)
{
    return hash_u64(hash, (uint32_t)value);
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_text(uint64_t hash, const char *text);

#endif
