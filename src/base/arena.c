#include "underfoot/base/arena.h"

#include "underfoot/base/memory.h"

#include <string.h>

enum {
    BLOCK_SIZE = 32 * 1024,
    LARGEST_SHARING = BLOCK_SIZE / 8,
};

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used;
    size_t size;
    _Alignas(max_align_t) unsigned char bytes[];
} ArenaBlock;

static ArenaBlock *insert_block(ArenaBlock **link, size_t size)
{
    ArenaBlock *block = mem_alloc(1, sizeof(ArenaBlock) + size);
    block->older = *link;
    block->size = size;
    *link = block;
    return block;
}

static void *take(Arena *arena, size_t size, size_t alignment)
{
    ArenaBlock *block = arena->newest;
    size_t start = block != NULL ? (block->used + alignment - 1) / alignment * alignment : 0;
    if (block == NULL || start > block->size || size > block->size - start) {
        /* A large thing gets a block of its own, behind the newest, whose room is then not wasted. */
        block = size > LARGEST_SHARING ? insert_block(block != NULL ? &block->older : &arena->newest, size)
                                       : insert_block(&arena->newest, BLOCK_SIZE);
        start = 0;
    }
    block->used = start + size;
    return block->bytes + start;
}

void *arena_alloc(Arena *arena, size_t size)
{
    return take(arena, size, _Alignof(max_align_t));
}

char *arena_text(Arena *arena, const char *text, size_t length)
{
    return memcpy(take(arena, length + 1, 1), text, length);
}

void arena_absorb(Arena *arena, Arena *other)
{
    ArenaBlock **end = &arena->newest;
    while (*end != NULL) {
        end = &(*end)->older;
    }
    *end = other->newest;
    other->newest = NULL;
}

void arena_free(Arena *arena)
{
    while (arena->newest != NULL) {
        ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
