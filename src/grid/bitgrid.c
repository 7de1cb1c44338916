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

/* The 64 cells that lie `offset` from those of one word. */
static uint64_t word_at_offset(const BitGrid *grid, int word, int y, Point offset)
{
    if (y + offset.y >= grid->height) {
        return 0;
    }
    const uint64_t *row = &grid->words[(y + offset.y) * grid->stride];
    const uint64_t next = word + 1 < grid->stride ? row[word + 1] : 0;
    return row[word] >> offset.x | next << 1 << (63 - offset.x);
}

void bitgrid_erode(BitGrid *fits, const BitGrid *open, Shape shape)
{
    assert(fits->width == open->width && fits->height == open->height && shape.bits != 0);
    for (int y = 0; y < open->height; y++) {
        for (int word = 0; word < open->stride; word++) {
            uint64_t fitting = UINT64_MAX;
            for (ShapeWalk walk = shape_walk(shape, (Point){0, 0}); shape_next(&walk);) {
                fitting &= word_at_offset(open, word, y, walk.cell);
            }
            fits->words[y * fits->stride + word] = fitting;
        }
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
        for (int y = 0; y < cells->height; y++) {
            for (int word = 0; word < cells->stride; word++) {
                fits->words[y * fits->stride + word] &= ~word_at_offset(cells, word, y, walk.cell);
            }
        }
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
    FOR_EACH_CELL (cell, area) {
        if (bitgrid_get(grid, cell)) {
            return true;
        }
    }
    return false;
}
