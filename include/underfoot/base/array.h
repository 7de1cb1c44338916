/* Typed arrays. A zeroed one is empty and ready to use.
 *
 *     ARRAY(Point) path = {0};
 *     array_push(&path, start);
 *     FOR_EACH (const Point, step, &path) { ... }
 *     array_free(&path);
 *
 * The macros evaluate their array argument more than once. */
#ifndef UNDERFOOT_BASE_ARRAY_H
#define UNDERFOOT_BASE_ARRAY_H

#include "underfoot/base/memory.h"

#include <string.h>

/* NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression): types are arguments */

/* Grows, and owns its items. */
#define ARRAY(type)   \
    struct {          \
        type *items;  \
        int count;    \
        int capacity; \
    }

/* Fixed, and borrows its items: usually from an arena. */
#define LIST(type)         \
    struct {               \
        type const *items; \
        int count;         \
    }

/* Visits a pointer to each item of anything with `items` and `count`. */
#define FOR_EACH(type, item, array) \
    for (type *item = (array)->items; item != NULL && item != (array)->items + (array)->count; item++)

#define array_reserve(array, wanted)                                                                       \
    ((wanted) > (array)->capacity ? (void)((array)->items = array_grow((array)->items, &(array)->capacity, \
                                                                       (wanted), sizeof *(array)->items))  \
                                  : (void)0)

#define array_push(array, ...) \
    (array_reserve(array, (array)->count + 1), (void)((array)->items[(array)->count++] = __VA_ARGS__))

/* Makes it hold a copy of the items of another array, or of a list. */
#define array_assign(array, source)                                                                        \
    (array_reserve(array, (source)->count + 1), (array)->count = (source)->count,                          \
     (source)->count > 0                                                                                   \
         ? (void)memcpy((array)->items, (source)->items, (size_t)(source)->count * sizeof *(array)->items) \
         : (void)0)

#define array_sort(array, compare)                                                                       \
    ((array)->count > 1 ? qsort((array)->items, (size_t)(array)->count, sizeof *(array)->items, compare) \
                        : (void)0)

#define array_free(array) \
    (free((array)->items), (array)->items = NULL, (void)((array)->count = (array)->capacity = 0))

/* NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression) */

/* For array_reserve: makes room for at least `wanted` items, and returns where they now are. */
__attribute__((returns_nonnull)) void *array_grow(void *items, int *capacity, int wanted, size_t item_size);

#endif
