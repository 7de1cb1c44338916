#include "underfoot/base/arena.h"

#include "underfoot/base/memory.h"

#include <string.h>

enum {
    BLOCK_SIZE = 32 * 1024
};

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used;
    size_t size;
    _Alignas(max_align_t) unsigned char bytes[];
} ArenaBlock;

void *arena_alloc(Arena *arena, size_t size)
{
    const size_t alignment = _Alignof(max_align_t);
    const size_t padded = (size + alignment - 1) / alignment * alignment;
    ArenaBlock *block = arena->newest;
    if (block == NULL || block->size - block->used < padded) {
        const size_t room = padded > BLOCK_SIZE ? padded : BLOCK_SIZE;
        block = mem_alloc(1, sizeof(ArenaBlock) + room);
        block->older = arena->newest;
        block->size = room;
        arena->newest = block;
    }
    block->used += padded;
    return block->bytes + block->used - padded;
}

char *arena_text(Arena *arena, const char *text, size_t length)
{
    return memcpy(arena_alloc(arena, length + 1), text, length);
}

void arena_free(Arena *arena)
{
    while (arena->newest != NULL) {
        ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
