#include "builder.h"

MapBuilder builder_create(const Content *content, const FloorDef *floor, Dice *dice)
{
    const Rect bounds = {0, 0, floor->width, floor->height};
    MapBuilder builder = {.content = content,
                          .floor = floor,
                          .dice = dice,
                          .rng = &dice->layout,
                          .layout.terrain = terrain_map_create(content, bounds.width, bounds.height),
                          .goal = NOWHERE,
                          .inside = rect_grow(bounds, -1),
                          .kept = bitgrid_create(bounds.width, bounds.height),
                          .taken = bitgrid_create(bounds.width, bounds.height),
                          .mask = bitgrid_create(bounds.width, bounds.height),
                          .flood = dijkstra_create(bounds.width, bounds.height),
                          .range = dijkstra_create(bounds.width, bounds.height)};
    FOR_EACH_CELL (cell, bounds) {
        terrain_set(&builder.layout.terrain, cell,
                    rect_contains(builder.inside, cell) ? content->wall : content->bedrock);
    }
    return builder;
}

Layout builder_finish(MapBuilder *builder)
{
    array_free(&builder->rooms);
    array_free(&builder->vaults);
    array_free(&builder->porches);
    array_free(&builder->reachable);
    array_free(&builder->way);
    bitgrid_free(&builder->kept);
    bitgrid_free(&builder->taken);
    bitgrid_free(&builder->mask);
    dijkstra_free(builder->flood);
    dijkstra_free(builder->range);
    return builder->layout;
}

void builder_set(MapBuilder *builder, Point cell, const TerrainDef *terrain)
{
    if (builder_may_change(builder, cell)) {
        terrain_set(&builder->layout.terrain, cell, terrain);
    }
}

void builder_fill(MapBuilder *builder, Rect area, const TerrainDef *terrain)
{
    FOR_EACH_CELL (cell, area) {
        builder_set(builder, cell, terrain);
    }
}

void builder_fill_disc(MapBuilder *builder, Point center, int diameter, const TerrainDef *terrain)
{
    const Rect box = {center.x - diameter / 2, center.y - diameter / 2, diameter, diameter};
    /* In half cells, so that an even diameter has a middle too. */
    const Point middle = {2 * box.x + diameter - 1, 2 * box.y + diameter - 1};
    FOR_EACH_CELL (cell, box) {
        if (point_distance_squared(point_add(cell, cell), middle) <= diameter * diameter) {
            builder_set(builder, cell, terrain);
        }
    }
}

int builder_count_floor(const MapBuilder *builder, Rect area)
{
    int count = 0;
    FOR_EACH_CELL (cell, area) {
        count += builder_is_floor(builder, cell);
    }
    return count;
}

int builder_count_open(const MapBuilder *builder, Rect area)
{
    int count = 0;
    FOR_EACH_CELL (cell, area) {
        count += !builder_is_solid(builder, cell);
    }
    return count;
}

bool builder_is_clearing(const MapBuilder *builder, Point cell)
{
    const Rect around = rect_around(cell, 1);
    return builder_count_floor(builder, around) == rect_area(around);
}

Point builder_random_cell(MapBuilder *builder, Rect area)
{
    const int x = rng_below(builder->rng, area.width);
    const int y = rng_below(builder->rng, area.height);
    return (Point){area.x + x, area.y + y};
}

int builder_random_passage_width(MapBuilder *builder)
{
    static const int WIDTHS[] = {1, 1, 1, 2, 2, 3};
    return WIDTHS[rng_below(builder->rng, COUNT_OF(WIDTHS))];
}

void builder_mask_passable(MapBuilder *builder)
{
    terrain_fit_mask(&builder->layout.terrain, PLAIN_HERO, shape_rectangle(1, 1), &builder->mask);
}

void builder_mask_dry(MapBuilder *builder)
{
    builder_mask_passable(builder);
    for (int i = 0; i < content_count(builder->content, SECTION_TERRAIN); i++) {
        const TerrainDef *terrain = content_at(builder->content, SECTION_TERRAIN, i);
        const BitGrid *plane = &builder->layout.terrain.planes[terrain->index];
        if (plane->words != NULL && (terrain->ground == GROUND_WATER || terrain_can_drop(terrain))) {
            bitgrid_subtract(&builder->mask, plane);
        }
    }
}

int builder_flood(MapBuilder *builder, Point from)
{
    dijkstra_reset(builder->flood, &builder->mask);
    dijkstra_flood(builder->flood, &from, 1);
    return dijkstra_flooded_count(builder->flood);
}
