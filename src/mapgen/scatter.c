/* Patches of terrain: torches in the walls, and pools, pits, rubble and glowcaps on the floor. */
#include "stages.h"

enum {
    SPOT_TRIES = 100,
    SPACING = 3,
};

/* A straight stretch of wall with open floor before it. */
static bool is_wall_face(const Site *site, Point cell)
{
    return site_at(site, cell) == site->content->wall && site_count_floor(site, rect_around(cell, 1)) == 3 &&
           site_count_floor(site, rect_around(cell, 2)) >= 8;
}

static bool has_near(const Site *site, Point center, const TerrainDef *terrain)
{
    const Rect area = rect_around(center, SPACING);
    FOR_EACH_CELL (cell, area) {
        if (site_at(site, cell) == terrain) {
            return true;
        }
    }
    return false;
}

/* Spreads over whatever the first cell is made of. */
static void grow_patch(Site *site, Point first, const Scatter *scatter)
{
    const TerrainDef *ground = site_at(site, first);
    Points rim = {0};
    array_push(&rim, first);
    for (int left = range_draw(scatter->cells, site->rng); left > 0 && rim.count > 0;) {
        const int index = rng_below(site->rng, rim.count);
        const Point cell = rim.items[index];
        rim.items[index] = rim.items[--rim.count];
        if (site_at(site, cell) == ground && site_may_change(site, cell)) {
            site_set(site, cell, scatter->terrain);
            left--;
            for (Direction side = NORTH; side <= WEST; side++) {
                array_push(&rim, point_step(cell, side));
            }
        }
    }
    array_free(&rim);
}

static void place_patch(Site *site, const Scatter *scatter)
{
    for (int i = 0; i < SPOT_TRIES; i++) {
        const Point cell = site_random_cell(site, site->inside);
        const bool suits =
            terrain_is_solid(scatter->terrain) ? is_wall_face(site, cell) : site_is_clearing(site, cell);
        if (suits && site_may_change(site, cell) && !has_near(site, cell, scatter->terrain)) {
            grow_patch(site, cell, scatter);
            return;
        }
    }
}

static void scatter_all(Site *site, bool is_solid)
{
    FOR_EACH (const Scatter, scatter, &site->floor->scatter) {
        if (terrain_is_solid(scatter->terrain) != is_solid) {
            continue;
        }
        for (int left = range_draw(scatter->count, site->rng); left > 0; left--) {
            place_patch(site, scatter);
        }
    }
}

void scatter_on_floors(Site *site)
{
    scatter_all(site, false);
}

void scatter_in_walls(Site *site)
{
    scatter_all(site, true);
}
