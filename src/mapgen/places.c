#include "places.h"

#include "spawn.h"

enum {
    /* Of this many places, the one farthest from the others is taken. */
    SPREAD_TRIES = 4,
    /* Past this many cells of a flood, a place is no longer near its origin. */
    NEARBY_CELLS = 100,
};

typedef struct Search {
    Kind kind;
    int margin; /* clear of walls all round */
    int roam;
    const DijkstraMap *cells;
    int count; /* of its flooded cells to look at */
} Search;

static bool is_clear(const Site *site, Rect area)
{
    FOR_EACH_CELL (cell, area) {
        if (site_is_solid(site, cell)) {
            return false;
        }
    }
    return true;
}

static bool suits(Site *site, const Search *search, Point at)
{
    const Rect extent = spawn_extent(search->kind, at);
    if (!spawn_fits(site, search->kind, at) || bitgrid_any(&site->kept, extent) ||
        spawn_threatens(site, search->kind, at, site->layout.start) ||
        !is_clear(site, rect_grow(extent, search->margin))) {
        return false;
    }
    if (search->roam == 0) {
        return true;
    }
    /* A region that was flooded before was too small, and floods no cells now. */
    dijkstra_flood(site->flood, &at, 1);
    return dijkstra_flooded_count(site->flood) >= search->roam;
}

/* Goes round the cells from the one at `first`. */
static Point find_place(Site *site, const Search *search, int first)
{
    if (search->roam > 0) {
        const CreatureDef *creature = search->kind.creature;
        terrain_fit_mask(&site->layout.terrain, creature_mover(creature, creature->size),
                         creature->size.shape, &site->mask);
        dijkstra_reset(site->flood, &site->mask);
    }
    for (int i = 0; i < search->count; i++) {
        const Point at = dijkstra_flooded_cell(search->cells, (first + i) % search->count);
        if (suits(site, search, at)) {
            return at;
        }
    }
    return NOWHERE;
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
    const bool swims = kind.creature != NULL && kind.creature->moves == GAIT_SWIM;
    const Search search = {.kind = kind,
                           .margin = is_giant(kind) && kind.creature->limbs.kind == LIMBS_NONE,
                           .roam = is_giant(kind) || swims ? roam : 0,
                           .cells = site->from_start,
                           .count = dijkstra_flooded_count(site->from_start)};
    Point best = NOWHERE;
    for (int i = 0; i < SPREAD_TRIES && search.count > 0; i++) {
        const Point at = find_place(site, &search, rng_below(site->rng, search.count));
        if (!is_somewhere(at)) {
            break;
        }
        if (i == 0 || loneliness(site, kind, at) > loneliness(site, kind, best)) {
            best = at;
        }
    }
    return best;
}

Point find_place_nearby(Site *site, Kind kind, int nearest)
{
    const Search search = {.kind = kind,
                           .margin = kind.creature == NULL,
                           .cells = site->flood,
                           .count = int_min(NEARBY_CELLS, dijkstra_flooded_count(site->flood))};
    return find_place(site, &search, rng_below(site->rng, nearest));
}
