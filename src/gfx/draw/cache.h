/* Things that are slow to make, found again by a 64-bit hash. A zeroed Cache is empty and ready to use. */
#ifndef UNDERFOOT_GFX_DRAW_CACHE_H
#define UNDERFOOT_GFX_DRAW_CACHE_H

#include "underfoot/base/arena.h"
#include "underfoot/gfx/tile.h"

typedef struct Cache {
    struct CacheSlot *slots;
    int capacity;
    int count;
    size_t pixels; /* how many its canvases hold */
    Arena arena;
} Cache;

/* NULL if there is nothing under that key. */
void *cache_find(const Cache *cache, uint64_t key);

/* Zeroed room for a value, which replaces any under that key. It stays in place until cache_clear. */
void *cache_add(Cache *cache, uint64_t key, size_t size);

/* A clear canvas that lasts until cache_clear. */
Canvas cache_canvas(Cache *cache, Extent size);

/* A copy that keeps only the pixels that drawing it reads. */
Tile cache_cropped(Cache *cache, Tile tile);

void cache_clear(Cache *cache);

#endif
