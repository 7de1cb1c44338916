#include "draw/cache.h"

enum {
    FIRST_CAPACITY = 64
};

typedef struct CacheSlot {
    uint64_t key;
    void *value; /* NULL in a free slot */
} CacheSlot;

static CacheSlot *slot_for(const Cache *cache, uint64_t key)
{
    const uint64_t mask = (uint64_t)cache->capacity - 1;
    uint64_t index = key & mask;
    while (cache->slots[index].value != NULL && cache->slots[index].key != key) {
        index = (index + 1) & mask;
    }
    return &cache->slots[index];
}

static void grow(Cache *cache)
{
    const Cache old = *cache;
    cache->capacity = int_max(FIRST_CAPACITY, old.capacity * 2);
    cache->slots = NEW(CacheSlot, cache->capacity);
    for (int i = 0; i < old.capacity; i++) {
        if (old.slots[i].value != NULL) {
            *slot_for(cache, old.slots[i].key) = old.slots[i];
        }
    }
    free(old.slots);
}

void *cache_find(const Cache *cache, uint64_t key)
{
    return cache->count == 0 ? NULL : slot_for(cache, key)->value;
}

void *cache_add(Cache *cache, uint64_t key, size_t size)
{
    if (++cache->count * 2 > cache->capacity) {
        grow(cache);
    }
    void *value = arena_alloc(&cache->arena, size);
    *slot_for(cache, key) = (CacheSlot){key, value};
    return value;
}

Canvas cache_canvas(Cache *cache, Extent size)
{
    const size_t count = (size_t)size.width * (size_t)size.height;
    cache->pixels += count;
    return canvas_wrap(ARENA_NEW(&cache->arena, Pixel, count), size.width, size.height,
                       size.width * (int)sizeof(Pixel));
}

Tile cache_cropped(Cache *cache, Tile tile)
{
    const Rect reach = tile_reach(&tile);
    Canvas kept = cache_canvas(cache, (Extent){reach.width, reach.height});
    canvas_copy(&kept, (Point){-reach.x, -reach.y}, &tile.picture);
    tile.picture.pixels = kept.pixels;
    tile.picture.stride = kept.stride;
    tile.start = (Point){reach.x, reach.y};
    return tile;
}

void cache_clear(Cache *cache)
{
    free(cache->slots);
    arena_free(&cache->arena);
    *cache = (Cache){0};
}
