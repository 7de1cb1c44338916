/* The size of a body's core. */
#ifndef UNDERFOOT_CONTENT_SIZE_H
#define UNDERFOOT_CONTENT_SIZE_H

#include "underfoot/grid/shape.h"

enum {
    /* A body's weight is its count of cells, or this. */
    WEIGHT_TINY = 0
};

typedef struct Size {
    Shape shape; /* empty where no size is given */
    bool tiny;   /* one cell, and small enough for cracks */
} Size;

/* The longer side of the core: 0 for the tiny, 1 for most, 5 for the Colossus. */
static inline int size_stature(Size size)
{
    return size.tiny ? 0 : int_max(size.shape.width, size.shape.height);
}

static inline bool size_equal(Size a, Size b)
{
    return a.shape.bits == b.shape.bits && a.tiny == b.tiny;
}

static inline int size_weight(Size size)
{
    return size.tiny ? WEIGHT_TINY : shape_count(size.shape);
}

/* East for west. */
static inline Size size_mirrored(Size size)
{
    return (Size){shape_mirrored(size.shape, size.shape.width), size.tiny};
}

#endif
