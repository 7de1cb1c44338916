#include "spawn_search.h"

#include "spawn_fit.h"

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

static bool suits(MapBuilder *builder, const PlaceSearch *search, Point at)
{
    const Rect extent = spawn_extent(search->kind, at);
    const Rect clearing = rect_grow(extent, search->margin);
    if (!spawn_fits(builder, search->kind, at) || bitgrid_any(&builder->kept, extent) ||
        spawn_threatens(builder->content, search->kind, at, builder->layout.start) ||
        builder_count_open(builder, clearing) < rect_area(clearing)) {
        return false;
    }
    if (search->roam == 0) {
        return true;
    }
    /* A region that was flooded before was too small, and floods no cells now. */
    dijkstra_flood(builder->range, &at, 1);
    return dijkstra_flooded_count(builder->range) >= search->roam;
}

/* Goes round the cells from the one at `first`. */
static Point find_place(MapBuilder *builder, const PlaceSearch *search, int first)
{
    if (search->roam > 0) {
        const CreatureDef *creature = search->kind.creature;
        terrain_fit_mask(&builder->layout.terrain, creature_mover(creature, creature->size),
                         creature->size.shape, &builder->mask);
        dijkstra_reset(builder->range, &builder->mask);
    }
    for (int i = 0; i < search->cells->count; i++) {
        const Point at = search->cells->items[(first + i) % search->cells->count];
        if (suits(builder, search, at)) {
            return at;
        }
    }
    return NOWHERE;
}

static bool can_be_penned(Kind kind)
{
    return is_giant(kind) || (kind.creature != NULL && kind.creature->moves == GAIT_SWIM);
}

static int loneliness(const MapBuilder *builder, Kind kind, Point at)
{
    int nearest = kind.creature != NULL ? point_distance_squared(at, builder->layout.start) : INT_MAX;
    FOR_EACH (const Spawn, spawn, &builder->layout.spawns) {
        if ((spawn->kind.item == NULL) == (kind.item == NULL)) {
            nearest = int_min(nearest, point_distance_squared(at, spawn->at));
        }
    }
    return nearest;
}

Point find_lonely_place(MapBuilder *builder, Kind kind, int roam)
{
    const Points *cells = kind.item != NULL && builder->way.count > 0 ? &builder->way : &builder->reachable;
    const PlaceSearch search = {.kind = kind,
                                .margin = is_giant(kind) && kind.creature->limbs.kind == LIMBS_NONE,
                                .roam = can_be_penned(kind) ? roam : 0,
                                .cells = cells};
    Point best = NOWHERE;
    for (int i = 0; i < SPREAD_TRIES && cells->count > 0; i++) {
        const Point at = find_place(builder, &search, rng_below(builder->rng, cells->count));
        if (!is_somewhere(at)) {
            break;
        }
        if (i == 0 || loneliness(builder, kind, at) > loneliness(builder, kind, best)) {
            best = at;
        }
    }
    return best;
}

/* Nearest first. */
static Points list_nearby(const MapBuilder *builder)
{
    Points cells = {0};
    if (dijkstra_flooded_count(builder->flood) == 0) {
        return cells;
    }
    for (int steps = 0; steps <= NEARBY_STEPS; steps++) {
        const Rect area = rect_around(dijkstra_flooded_cell(builder->flood, 0), steps);
        FOR_EACH_CELL (cell, area) {
            if (builder_steps(builder, cell) == steps) {
                array_push(&cells, cell);
            }
        }
    }
    return cells;
}

Point find_place_nearby(MapBuilder *builder, Kind kind, int roam, int nearest)
{
    Points cells = list_nearby(builder);
    const PlaceSearch search = {kind, kind.creature == NULL, can_be_penned(kind) ? roam : 0, &cells};
    const Point at = find_place(builder, &search, rng_below(builder->rng, nearest));
    array_free(&cells);
    return at;
}

bool spawn_nearby(MapBuilder *builder, Kind kind, int roam, int nearest)
{
    const Point at = find_place_nearby(builder, kind, roam, nearest);
    if (is_somewhere(at)) {
        spawn_add(builder, (Spawn){.kind = kind, .at = at});
    }
    return is_somewhere(at);
}
