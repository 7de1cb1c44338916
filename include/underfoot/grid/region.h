/* Regions: the cells that steps can join. No step cuts a corner, so straight steps join them all.
 * Finding one takes a small part of the time of a flood. */
#ifndef UNDERFOOT_GRID_REGION_H
#define UNDERFOOT_GRID_REGION_H

#include "underfoot/grid/bitgrid.h"

/* Some of 64 cells in a row. */
typedef struct Strip {
    Point at;      /* the cell of bit 0 */
    uint64_t bits; /* never 0 */
} Strip;

/* A region, with each of its cells once. */
typedef ARRAY(Strip) Strips;

/* Clears from the grid the region that holds the cell, and puts it in place of `region`. It is empty if the
 * cell is false. */
void region_take(Strips *region, BitGrid *grid, Point cell);

/* The one for the lowest bit of `bits`. */
static inline Point strip_cell(Strip strip, uint64_t bits)
{
    return (Point){strip.at.x + __builtin_ctzll(bits), strip.at.y};
}

/* From its first cell to its last. */
static inline Rect strip_bounds(Strip strip)
{
    const Point first = strip_cell(strip, strip.bits);
    return (Rect){first.x, first.y, 64 - __builtin_clzll(strip.bits) - __builtin_ctzll(strip.bits), 1};
}

#endif
