/* Allocation that cannot fail: out of memory ends the program. Release with free(). */
#ifndef UNDERFOOT_BASE_MEMORY_H
#define UNDERFOOT_BASE_MEMORY_H

#include <stdlib.h>

/* `count` zeroed values of a type. */
#define NEW(type, count) ((type *)mem_alloc((size_t)(count), sizeof(type)))

__attribute__((returns_nonnull)) void *mem_alloc(size_t count, size_t size);

/* As realloc: bytes that are added are not zeroed. */
__attribute__((returns_nonnull)) void *mem_resize(void *block, size_t count, size_t size);

__attribute__((returns_nonnull)) void *mem_copy(const void *block, size_t count, size_t size);

#endif
