#include "site.h"

Site site_create(const Content *content, const FloorDef *floor, Rng *rng)
{
    const Rect bounds = {0, 0, floor->width, floor->height};
    Site site = {.content = content,
                 .floor = floor,
                 .rng = rng,
                 .layout.terrain = terrain_map_create(content, bounds.width, bounds.height),
                 .goal = NOWHERE,
                 .inside = rect_grow(bounds, -1),
                 .kept = bitgrid_create(bounds.width, bounds.height),
                 .taken = bitgrid_create(bounds.width, bounds.height),
                 .mask = bitgrid_create(bounds.width, bounds.height),
                 .flood = dijkstra_create(bounds.width, bounds.height),
                 .range = dijkstra_create(bounds.width, bounds.height)};
    FOR_EACH_CELL (cell, bounds) {
        terrain_set(&site.layout.terrain, cell,
                    rect_contains(site.inside, cell) ? content->wall : content->bedrock);
    }
    return site;
}

Layout site_finish(Site *site)
{
    array_free(&site->rooms);
    array_free(&site->vaults);
    array_free(&site->porches);
    array_free(&site->reachable);
    bitgrid_free(&site->kept);
    bitgrid_free(&site->taken);
    bitgrid_free(&site->mask);
    dijkstra_free(site->flood);
    dijkstra_free(site->range);
    return site->layout;
}

void site_set(Site *site, Point cell, const TerrainDef *terrain)
{
    if (site_may_change(site, cell)) {
        terrain_set(&site->layout.terrain, cell, terrain);
    }
}

void site_fill(Site *site, Rect area, const TerrainDef *terrain)
{
    FOR_EACH_CELL (cell, area) {
        site_set(site, cell, terrain);
    }
}

void site_blot(Site *site, Point center, int diameter, const TerrainDef *terrain)
{
    const Rect box = {center.x - diameter / 2, center.y - diameter / 2, diameter, diameter};
    /* In half cells, so that an even diameter has a middle too. */
    const Point middle = {2 * box.x + diameter - 1, 2 * box.y + diameter - 1};
    FOR_EACH_CELL (cell, box) {
        if (point_distance_squared(point_add(cell, cell), middle) <= diameter * diameter) {
            site_set(site, cell, terrain);
        }
    }
}

int site_count_floor(const Site *site, Rect area)
{
    int count = 0;
    FOR_EACH_CELL (cell, area) {
        count += site_is_floor(site, cell);
    }
    return count;
}

int site_count_open(const Site *site, Rect area)
{
    int count = 0;
    FOR_EACH_CELL (cell, area) {
        count += !site_is_solid(site, cell);
    }
    return count;
}

bool site_is_clearing(const Site *site, Point cell)
{
    const Rect around = rect_around(cell, 1);
    return site_count_floor(site, around) == rect_area(around);
}

Point site_random_cell(Site *site, Rect area)
{
    const int x = rng_below(site->rng, area.width);
    const int y = rng_below(site->rng, area.height);
    return (Point){area.x + x, area.y + y};
}

int site_random_girth(Site *site)
{
    static const int WIDTHS[] = {1, 1, 1, 2, 2, 3};
    return WIDTHS[rng_below(site->rng, COUNT_OF(WIDTHS))];
}

void site_mask_passable(Site *site)
{
    terrain_fit_mask(&site->layout.terrain, PLAIN_HERO, shape_rectangle(1, 1), &site->mask);
}

void site_mask_dry(Site *site)
{
    site_mask_passable(site);
    for (int i = 0; i < content_count(site->content, SECTION_TERRAIN); i++) {
        const TerrainDef *terrain = content_at(site->content, SECTION_TERRAIN, i);
        const BitGrid *plane = &site->layout.terrain.planes[terrain->index];
        if (plane->words != NULL && (terrain->ground == GROUND_WATER || terrain_can_drop(terrain))) {
            bitgrid_subtract(&site->mask, plane);
        }
    }
}

int site_flood(Site *site, Point from)
{
    dijkstra_reset(site->flood, &site->mask);
    dijkstra_flood(site->flood, &from, 1);
    return dijkstra_flooded_count(site->flood);
}
