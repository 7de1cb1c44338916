/* Each row is a whole number of words, with cell x in bit x % 64. The bits past the width stay zero, so
 * that whole words can be combined without a thought for the edge. */
#include "underfoot/grid/bitgrid.h"

#include <assert.h>
#include <string.h>

static int word_count(const BitGrid *grid)
{
    return grid->stride * grid->height;
}

/* The word count of two grids that must be the same size. */
static int shared_word_count(const BitGrid *a, const BitGrid *b)
{
    assert(a->width == b->width && a->height == b->height);
    return int_min(word_count(a), word_count(b));
}

BitGrid bitgrid_create(int width, int height)
{
    const int stride = (width + 63) / 64;
    return (BitGrid){width, height, stride, NEW(uint64_t, stride * height)};
}

void bitgrid_free(BitGrid *grid)
{
    free(grid->words);
    *grid = (BitGrid){0};
}

void bitgrid_set(BitGrid *grid, Point cell, bool value)
{
    assert(rect_contains(bitgrid_bounds(grid), cell));
    uint64_t *word = &grid->words[cell.y * grid->stride + cell.x / 64];
    const int bit = cell.x % 64;
    *word = (*word & ~((uint64_t)1 << bit)) | (uint64_t)value << bit;
}

bool bitgrid_equal(const BitGrid *a, const BitGrid *b)
{
    return memcmp(a->words, b->words, (size_t)shared_word_count(a, b) * sizeof *a->words) == 0;
}

void bitgrid_clear(BitGrid *grid)
{
    memset(grid->words, 0, (size_t)word_count(grid) * sizeof *grid->words);
}

void bitgrid_copy(BitGrid *grid, const BitGrid *source)
{
    memmove(grid->words, source->words, (size_t)shared_word_count(grid, source) * sizeof *grid->words);
}

void bitgrid_unite(BitGrid *grid, const BitGrid *other)
{
    const int count = shared_word_count(grid, other);
    for (int i = 0; i < count; i++) {
        grid->words[i] |= other->words[i];
    }
}

void bitgrid_subtract(BitGrid *grid, const BitGrid *other)
{
    const int count = shared_word_count(grid, other);
    for (int i = 0; i < count; i++) {
        grid->words[i] &= ~other->words[i];
    }
}

/* Keeps the places in `fits` at which the cell that lies `offset` away is as `wanted`. */
static void keep_where(BitGrid *fits, const BitGrid *cells, Point offset, bool wanted)
{
    const uint64_t flip = wanted ? 0 : UINT64_MAX;
    const int stride = fits->stride;
    for (int y = 0; y < fits->height; y++) {
        const bool is_inside = y + offset.y < fits->height;
        uint64_t next = 0;
        for (int word = stride - 1; word >= 0; word--) {
            const uint64_t here = is_inside ? cells->words[(y + offset.y) * stride + word] : 0;
            fits->words[y * stride + word] &= (here >> offset.x | next << 1 << (63 - offset.x)) ^ flip;
            next = here;
        }
    }
}

void bitgrid_erode(BitGrid *fits, const BitGrid *open, Shape shape)
{
    assert(shape.bits != 0);
    memset(fits->words, UINT8_MAX, (size_t)shared_word_count(fits, open) * sizeof *fits->words);
    for (ShapeWalk walk = shape_walk(shape, (Point){0, 0}); shape_next(&walk);) {
        keep_where(fits, open, walk.cell, true);
    }
}

void bitgrid_exclude(BitGrid *fits, Shape shape, Point cell)
{
    for (ShapeWalk walk = shape_walk(shape, (Point){0, 0}); shape_next(&walk);) {
        const Point place = point_sub(cell, walk.cell);
        if (bitgrid_get(fits, place)) {
            bitgrid_set(fits, place, false);
        }
    }
}

void bitgrid_exclude_all(BitGrid *fits, Shape shape, const BitGrid *cells)
{
    assert(fits->width == cells->width && fits->height == cells->height);
    for (ShapeWalk walk = shape_walk(shape, (Point){0, 0}); shape_next(&walk);) {
        keep_where(fits, cells, walk.cell, false);
    }
}

void bitgrid_fill(BitGrid *grid, Rect area)
{
    const Rect within = rect_intersection(area, bitgrid_bounds(grid));
    FOR_EACH_CELL (cell, within) {
        bitgrid_set(grid, cell, true);
    }
}

bool bitgrid_any(const BitGrid *grid, Rect area)
{
    const Rect within = rect_intersection(area, bitgrid_bounds(grid));
    const int last = within.x + within.width - 1;
    for (int y = within.y; within.width > 0 && y < within.y + within.height; y++) {
        for (int word = within.x / 64; word <= last / 64; word++) {
            const uint64_t from_first = word == within.x / 64 ? UINT64_MAX << within.x % 64 : UINT64_MAX;
            const uint64_t up_to_last = word == last / 64 ? UINT64_MAX >> (63 - last % 64) : UINT64_MAX;
            if ((grid->words[y * grid->stride + word] & from_first & up_to_last) != 0) {
                return true;
            }
        }
    }
    return false;
}
