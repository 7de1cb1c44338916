#include "travel/stranding.h"

#include "underfoot/grid/dijkstra.h"
#include "underfoot/grid/region.h"

/* The places that the hero could hold unharmed at their own size. */
static BitGrid find_own_places(const View *view)
{
    const TerrainMap *map = view->terrain;
    const Shape shape = view->hero.def->size.shape;
    const Mover mover = hero_own_mover(view);
    BitGrid places = bitgrid_create(map->width, map->height);
    terrain_fit_mask(map, mover, shape, &places);
    for (int i = 1; i <= content_count(map->content, SECTION_TERRAIN); i++) {
        if (map->planes[i].words != NULL && terrain_burns(map->content->terrain_by_index[i], mover)) {
            bitgrid_exclude_all(&places, shape, &map->planes[i]);
        }
    }
    return places;
}

static void remove_home(const Recall *recall, const View *view, const Point *other_home, BitGrid *places)
{
    Strips region = {0};
    if (other_home != NULL) {
        region_take(&region, places, *other_home);
    }
    FOR_EACH (const Point, home, &recall->homes) {
        region_take(&region, places, *home);
    }
    if (view->knows_goal) {
        for (ShapeWalk walk = shape_walk(view->hero.def->size.shape, (Point){0, 0}); shape_next(&walk);) {
            region_take(&region, places, point_sub(view->goal, walk.cell));
        }
    }
    array_free(&region);
}

void stranding_find_safe(const Recall *recall, const View *view, const BitGrid *places,
                         const Point *other_home, BitGrid *safe)
{
    const Size size = view->hero.body.size;
    if (!recall_is_of(recall, view) || size_equal(size, view->hero.def->size)) {
        bitgrid_copy(safe, places);
        return;
    }
    BitGrid home = find_own_places(view);
    BitGrid away = bitgrid_create(places->width, places->height);
    bitgrid_copy(&away, &home);
    remove_home(recall, view, other_home, &away);
    bitgrid_subtract(&home, &away);

    /* A grown hero may shrink on to any cell of the body, so some must be home and none away. */
    BitGrid homeless = bitgrid_create(places->width, places->height);
    bitgrid_copy(&homeless, places);
    bitgrid_exclude_all(&homeless, size.shape, &home);
    bitgrid_copy(safe, places);
    bitgrid_exclude_all(safe, size.shape, &away);
    bitgrid_subtract(safe, &homeless);

    bitgrid_free(&homeless);
    bitgrid_free(&away);
    bitgrid_free(&home);
}

static DijkstraMap *flood_from(const BitGrid *walkable, const Point *starts, int count)
{
    DijkstraMap *map = dijkstra_create(walkable->width, walkable->height);
    dijkstra_reset(map, walkable);
    dijkstra_flood(map, starts, count);
    return map;
}

static DijkstraMap *flood_from_all(const BitGrid *walkable, const BitGrid *places)
{
    Points starts = {0};
    FOR_EACH_CELL (place, bitgrid_bounds(places)) {
        if (bitgrid_get(places, place)) {
            array_push(&starts, place);
        }
    }
    DijkstraMap *map = flood_from(walkable, starts.items, starts.count);
    array_free(&starts);
    return map;
}

bool stranding_find_too_far(const View *view, const BitGrid *walkable, const BitGrid *safe, int spare_turns,
                            BitGrid *too_far)
{
    const Point hero = view->hero.body.at;
    /* In a crack it outlasts its time, until the next step. */
    const int turns = int_max(1, view->hero.resized_turns);
    DijkstraMap *back = flood_from_all(walkable, safe);
    const int way_back = dijkstra_distance(back, hero);
    if (way_back <= turns) {
        DijkstraMap *out = flood_from(walkable, &hero, 1);
        const int most = int_max(turns - spare_turns, way_back);
        FOR_EACH_CELL (place, bitgrid_bounds(safe)) {
            const int64_t steps = (int64_t)dijkstra_distance(out, place) + dijkstra_distance(back, place);
            if (steps > most && !bitgrid_get(safe, place)) {
                bitgrid_set(too_far, place, true);
            }
        }
        dijkstra_free(out);
    }
    dijkstra_free(back);
    return way_back <= turns;
}
