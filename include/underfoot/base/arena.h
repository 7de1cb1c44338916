/* Many allocations with one lifetime. A zeroed Arena is ready to use. */
#ifndef UNDERFOOT_BASE_ARENA_H
#define UNDERFOOT_BASE_ARENA_H

#include <stddef.h>

typedef struct Arena {
    struct ArenaBlock *newest;
} Arena;

/* `count` zeroed values of a type. */
#define ARENA_NEW(arena, type, count) ((type *)arena_alloc(arena, (size_t)(count) * sizeof(type)))

__attribute__((returns_nonnull)) void *arena_alloc(Arena *arena, size_t size);

/* A terminated copy of `length` bytes of text. */
char *arena_text(Arena *arena, const char *text, size_t length);

/* Takes over all that `other` holds, and leaves it empty. */
void arena_absorb(Arena *arena, Arena *other);

void arena_free(Arena *arena);

#endif
