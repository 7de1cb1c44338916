/* One bit for each cell of a map. Cells outside it read as false.
 * Functions that take two grids need them to be the same size. */
#ifndef UNDERFOOT_GRID_BITGRID_H
#define UNDERFOOT_GRID_BITGRID_H

#include "underfoot/grid/shape.h"

enum {
    GRID_MAX_SIDE = 1024
};

typedef struct BitGrid {
    int width;
    int height;
    int stride; /* words in a row */
    uint64_t *words;
} BitGrid;

/* All false. */
BitGrid bitgrid_create(int width, int height);

/* Safe on a zeroed grid. */
void bitgrid_free(BitGrid *grid);

static inline Rect bitgrid_bounds(const BitGrid *grid)
{
    return (Rect){0, 0, grid->width, grid->height};
}

static inline bool bitgrid_get(const BitGrid *grid, Point cell)
{
    return rect_contains(bitgrid_bounds(grid), cell) &&
           (grid->words[cell.y * grid->stride + cell.x / 64] >> (cell.x % 64) & 1U) != 0;
}

/* The rows that an area spans, as a grid that borrows their words. */
static inline BitGrid bitgrid_rows(const BitGrid *grid, Rect area)
{
    const int first = int_clamp(area.y, 0, grid->height);
    const int end = int_clamp(area.y + area.height, first, grid->height);
    return (BitGrid){grid->width, end - first, grid->stride, grid->words + first * grid->stride};
}

/* The cell must be inside the grid. */
void bitgrid_set(BitGrid *grid, Point cell, bool value);

/* Both ignore the part of the area that is outside the grid. */
void bitgrid_fill(BitGrid *grid, Rect area);
bool bitgrid_any(const BitGrid *grid, Rect area);

bool bitgrid_equal(const BitGrid *a, const BitGrid *b);

void bitgrid_clear(BitGrid *grid);
void bitgrid_copy(BitGrid *grid, const BitGrid *source);
void bitgrid_unite(BitGrid *grid, const BitGrid *other);
void bitgrid_subtract(BitGrid *grid, const BitGrid *other);

/* Makes a fit mask: `fits` is true where `shape`, with its top-left there, covers only `open` cells.
 * With it, a search for a body of any shape is a search for a single cell. */
void bitgrid_erode(BitGrid *fits, const BitGrid *open, Shape shape);

/* Takes out of a fit mask every place at which the shape would cover the cell. */
void bitgrid_exclude(BitGrid *fits, Shape shape, Point cell);

/* The same, for each of `cells`. */
void bitgrid_exclude_all(BitGrid *fits, Shape shape, const BitGrid *cells);

/* The rule of every path: a step must end where it fits, and a diagonal one must also fit at both
 * straight neighbours. Whether `from` itself fits does not matter. */
static inline bool bitgrid_can_step(const BitGrid *fits, Point from, Direction direction)
{
    const Point to = point_step(from, direction);
    return bitgrid_get(fits, to) &&
           (!direction_is_diagonal(direction) ||
            (bitgrid_get(fits, (Point){to.x, from.y}) && bitgrid_get(fits, (Point){from.x, to.y})));
}

#endif
