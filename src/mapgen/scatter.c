/* Patches of terrain: torches in the walls, and pools, pits, rubble and glowcaps on the floor. */
#include "stages.h"

enum {
    SPOT_TRIES = 100,
    SPACING = 3,
};

/* A straight stretch of wall with open floor before it. */
static bool is_wall_face(const MapBuilder *builder, Point cell)
{
    return builder_at(builder, cell) == builder->content->wall &&
           builder_count_floor(builder, rect_around(cell, 1)) == 3 &&
           builder_count_floor(builder, rect_around(cell, 2)) >= 8;
}

static bool has_near(const MapBuilder *builder, Point center, const TerrainDef *terrain)
{
    const Rect area = rect_around(center, SPACING);
    FOR_EACH_CELL (cell, area) {
        if (builder_at(builder, cell) == terrain) {
            return true;
        }
    }
    return false;
}

/* Spreads over whatever the first cell is made of. */
static void grow_patch(MapBuilder *builder, Point first, const Scatter *scatter)
{
    const TerrainDef *ground = builder_at(builder, first);
    Points rim = {0};
    array_push(&rim, first);
    for (int left = range_draw(scatter->cells, builder->rng); left > 0 && rim.count > 0;) {
        const int index = rng_below(builder->rng, rim.count);
        const Point cell = rim.items[index];
        rim.items[index] = rim.items[--rim.count];
        if (builder_at(builder, cell) == ground && builder_may_change(builder, cell)) {
            builder_set(builder, cell, scatter->terrain);
            left--;
            for (Direction side = NORTH; side <= WEST; side++) {
                array_push(&rim, point_step(cell, side));
            }
        }
    }
    array_free(&rim);
}

static void place_patch(MapBuilder *builder, const Scatter *scatter)
{
    for (int i = 0; i < SPOT_TRIES; i++) {
        const Point cell = builder_random_cell(builder, builder->inside);
        const bool suits = terrain_is_solid(scatter->terrain) ? is_wall_face(builder, cell)
                                                              : builder_is_clearing(builder, cell);
        if (suits && builder_may_change(builder, cell) && !has_near(builder, cell, scatter->terrain)) {
            grow_patch(builder, cell, scatter);
            return;
        }
    }
}

static void scatter_all(MapBuilder *builder, bool is_solid)
{
    FOR_EACH (const Scatter, scatter, &builder->floor->scatter) {
        if (terrain_is_solid(scatter->terrain) != is_solid) {
            continue;
        }
        for (int left = range_draw(scatter->count, builder->rng); left > 0; left--) {
            place_patch(builder, scatter);
        }
    }
}

void scatter_on_floors(MapBuilder *builder)
{
    scatter_all(builder, false);
}

void scatter_in_walls(MapBuilder *builder)
{
    scatter_all(builder, true);
}
