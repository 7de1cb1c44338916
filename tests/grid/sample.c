#include "sample.h"

BitGrid sample_noise(Rng *rng, int width, int height, int wall_percent)
{
    BitGrid open = bitgrid_create(width, height);
    FOR_EACH_CELL (cell, bitgrid_bounds(&open)) {
        bitgrid_set(&open, cell, !rng_percent(rng, wall_percent));
    }
    return open;
}

static int sample_side(Rng *rng, int max_side)
{
    const int side = rng_between(rng, 1, max_side);
    return side > 64 && rng_percent(rng, 30) ? side / 64 * 64 + rng_between(rng, -1, 1) : side;
}

BitGrid sample_map(Rng *rng, int max_side)
{
    static const int WALL_PERCENTS[] = {0, 1, 2, 5, 10, 20, 35, 50};
    const int width = sample_side(rng, max_side);
    const int height = sample_side(rng, max_side);
    return sample_noise(rng, width, height, WALL_PERCENTS[rng_below(rng, COUNT_OF(WALL_PERCENTS))]);
}

BitGrid sample_switchback(int side)
{
    BitGrid open = bitgrid_create(side, side);
    FOR_EACH_CELL (cell, bitgrid_bounds(&open)) {
        bitgrid_set(&open, cell, cell.y % 2 == 0 || cell.x == (cell.y % 4 == 1 ? side - 1 : 0));
    }
    return open;
}

Shape sample_shape(Rng *rng)
{
    const int side = rng_between(rng, 1, SHAPE_MAX_SIDE);
    Shape shape = {0};
    for (int cells = rng_between(rng, 1, 6); cells > 0; cells--) {
        shape_add(&shape, sample_cell(rng, (Rect){0, 0, side, side}));
    }
    return shape;
}

static int sample_offset(Rng *rng, int length)
{
    return rng_percent(rng, 13) ? rng_below(rng, 2) * (length - 1) : rng_below(rng, length);
}

Point sample_cell(Rng *rng, Rect area)
{
    const int x = area.x + sample_offset(rng, area.width);
    return (Point){x, area.y + sample_offset(rng, area.height)};
}

SightMap *sight_map_of(const BitGrid *clear)
{
    SightMap *map = sight_map_create(clear->width, clear->height);
    FOR_EACH_CELL (cell, bitgrid_bounds(clear)) {
        sight_map_set_opaque(map, cell, !bitgrid_get(clear, cell));
    }
    return map;
}
