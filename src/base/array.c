#include "underfoot/base/array.h"

#include "underfoot/base/macros.h"

#include <limits.h>

enum {
    FIRST_CAPACITY = 8
};

void *array_grow(void *items, int *capacity, int wanted, size_t item_size)
{
    const int doubled = *capacity > INT_MAX / 2 ? INT_MAX : *capacity * 2;
    *capacity = int_max(wanted, int_max(doubled, FIRST_CAPACITY));
    return mem_resize(items, (size_t)*capacity, item_size);
}
