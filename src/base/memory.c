#include "underfoot/base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

static void *checked(void *block)
{
    if (block == NULL) {
        fputs("underfoot: out of memory\n", stderr);
        abort();
    }
    return block;
}

/* Both ask for a byte at least, since the C library may answer a request for none with NULL. */

void *mem_alloc(size_t count, size_t size)
{
    return checked(count == 0 || size == 0 ? calloc(1, 1) : calloc(count, size));
}

void *mem_resize(void *block, size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes)) {
        return checked(NULL);
    }
    return checked(realloc(block, bytes == 0 ? 1 : bytes));
}

void *mem_copy(const void *block, size_t count, size_t size)
{
    return memcpy(mem_resize(NULL, count, size), block, count * size);
}
