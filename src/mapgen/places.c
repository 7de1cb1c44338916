#include "places.h"

#include "spawn.h"

enum {
    /* Of this many places, the one farthest from the others is taken. */
    SPREAD_TRIES = 4,
    NEARBY_STEPS = 8,
};

typedef struct PlaceSearch {
    Kind kind;
    int margin; /* clear of walls all round */
    int roam;
    const Points *cells;
} PlaceSearch;

static bool suits(Site *site, const PlaceSearch *search, Point at)
{
    const Rect extent = spawn_extent(search->kind, at);
    const Rect clearing = rect_grow(extent, search->margin);
    if (!spawn_fits(site, search->kind, at) || bitgrid_any(&site->kept, extent) ||
        spawn_threatens(site, search->kind, at, site->layout.start) ||
        site_count_open(site, clearing) < rect_area(clearing)) {
        return false;
    }
    if (search->roam == 0) {
        return true;
    }
    /* A region that was flooded before was too small, and floods no cells now. */
    dijkstra_flood(site->range, &at, 1);
    return dijkstra_flooded_count(site->range) >= search->roam;
}

/* Goes round the cells from the one at `first`. */
static Point find_place(Site *site, const PlaceSearch *search, int first)
{
    if (search->roam > 0) {
        const CreatureDef *creature = search->kind.creature;
        terrain_fit_mask(&site->layout.terrain, creature_mover(creature, creature->size),
                         creature->size.shape, &site->mask);
        dijkstra_reset(site->range, &site->mask);
    }
    for (int i = 0; i < search->cells->count; i++) {
        const Point at = search->cells->items[(first + i) % search->cells->count];
        if (suits(site, search, at)) {
            return at;
        }
    }
    return NOWHERE;
}

static bool can_be_penned(Kind kind)
{
    return is_giant(kind) || (kind.creature != NULL && kind.creature->moves == GAIT_SWIM);
}

static int loneliness(const Site *site, Kind kind, Point at)
{
    int nearest = kind.creature != NULL ? point_distance_squared(at, site->layout.start) : INT_MAX;
    FOR_EACH (const Spawn, spawn, &site->layout.spawns) {
        if ((spawn->kind.item == NULL) == (kind.item == NULL)) {
            nearest = int_min(nearest, point_distance_squared(at, spawn->at));
        }
    }
    return nearest;
}

Point find_lonely_place(Site *site, Kind kind, int roam)
{
    const PlaceSearch search = {.kind = kind,
                                .margin = is_giant(kind) && kind.creature->limbs.kind == LIMBS_NONE,
                                .roam = can_be_penned(kind) ? roam : 0,
                                .cells = &site->reachable};
    Point best = NOWHERE;
    for (int i = 0; i < SPREAD_TRIES && site->reachable.count > 0; i++) {
        const Point at = find_place(site, &search, rng_below(site->rng, site->reachable.count));
        if (!is_somewhere(at)) {
            break;
        }
        if (i == 0 || loneliness(site, kind, at) > loneliness(site, kind, best)) {
            best = at;
        }
    }
    return best;
}

/* Nearest first. */
static Points list_nearby(const Site *site)
{
    Points cells = {0};
    if (dijkstra_flooded_count(site->flood) == 0) {
        return cells;
    }
    for (int steps = 0; steps <= NEARBY_STEPS; steps++) {
        const Rect area = rect_around(dijkstra_flooded_cell(site->flood, 0), steps);
        FOR_EACH_CELL (cell, area) {
            if (site_steps(site, cell) == steps) {
                array_push(&cells, cell);
            }
        }
    }
    return cells;
}

Point find_place_nearby(Site *site, Kind kind, int roam, int nearest)
{
    Points cells = list_nearby(site);
    const PlaceSearch search = {kind, kind.creature == NULL, can_be_penned(kind) ? roam : 0, &cells};
    const Point at = find_place(site, &search, rng_below(site->rng, nearest));
    array_free(&cells);
    return at;
}
