/* A set of cells within 8x8. Its reference is the top-left of its bounding box, covered or not. */
#ifndef UNDERFOOT_GRID_SHAPE_H
#define UNDERFOOT_GRID_SHAPE_H

#include "underfoot/grid/point.h"

#include <stdint.h>

enum {
    SHAPE_MAX_SIDE = 8,
    SHAPE_MAX_CELLS = SHAPE_MAX_SIDE * SHAPE_MAX_SIDE,
};

typedef struct Shape {
    uint64_t bits; /* bit y * 8 + x */
    int width;
    int height;
} Shape;

Shape shape_rectangle(int width, int height);

/* Adds a cell, and widens the bounding box to hold it. A zeroed Shape is empty. */
void shape_add(Shape *shape, Point offset);

/* East for west, within a box of that width. */
Shape shape_mirrored(Shape shape, int width);

/* Whether every cell can be reached from every other by straight steps. */
bool shape_is_connected(Shape shape);

static inline bool shape_has(Shape shape, Point offset)
{
    return rect_contains((Rect){0, 0, SHAPE_MAX_SIDE, SHAPE_MAX_SIDE}, offset) &&
           (shape.bits >> (offset.y * SHAPE_MAX_SIDE + offset.x) & 1U) != 0;
}

static inline int shape_count(Shape shape)
{
    return __builtin_popcountll(shape.bits);
}

static inline Rect shape_bounds(Shape shape, Point at)
{
    return (Rect){at.x, at.y, shape.width, shape.height};
}

/* The places of the shape at which its bounding box overlaps the cells. */
static inline Rect shape_places_over(Shape shape, Rect cells)
{
    return (Rect){cells.x - shape.width + 1, cells.y - shape.height + 1, cells.width + shape.width - 1,
                  cells.height + shape.height - 1};
}

/* The same, or touches them. */
static inline Rect shape_places_beside(Shape shape, Rect cells)
{
    return shape_places_over(shape, rect_grow(cells, 1));
}

/* Visits the cells of a shape placed at `at`, in row-major order:
 *
 *     for (ShapeWalk walk = shape_walk(shape, at); shape_next(&walk);) { ... walk.cell ... }
 */
typedef struct ShapeWalk {
    Point cell;
    Point at;
    uint64_t rest;
} ShapeWalk;

static inline ShapeWalk shape_walk(Shape shape, Point at)
{
    return (ShapeWalk){at, at, shape.bits};
}

static inline bool shape_next(ShapeWalk *walk)
{
    if (walk->rest == 0) {
        return false;
    }
    const int bit = __builtin_ctzll(walk->rest);
    walk->rest &= walk->rest - 1;
    walk->cell = (Point){walk->at.x + bit % SHAPE_MAX_SIDE, walk->at.y + bit / SHAPE_MAX_SIDE};
    return true;
}

#endif
