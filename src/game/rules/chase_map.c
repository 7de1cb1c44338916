#include "rules/chase_map.h"

#include "level.h"
#include "rules/push.h"
#include "rules/reach.h"

#include <string.h>

static ChaseMap *chase_map_create(int width, int height)
{
    ChaseMap *map = NEW(ChaseMap, 1);
    *map = (ChaseMap){.fits = bitgrid_create(width, height),
                      .free_fits = bitgrid_create(width, height),
                      .shared = dijkstra_create(width, height),
                      .beyond = bitgrid_create(width, height),
                      .unled = bitgrid_create(width, height)};
    return map;
}

void chase_map_free(ChaseMap *map)
{
    if (map != NULL) {
        bitgrid_free(&map->fits);
        bitgrid_free(&map->free_fits);
        array_free(&map->goals);
        dijkstra_free(map->shared);
        bitgrid_free(&map->beyond);
        bitgrid_free(&map->unled);
        dijkstra_free(map->direct);
        array_free(&map->region);
        array_free(&map->seeds);
        free(map);
    }
}

/* Leaves the goals in the scratch's `points`, and takes the bodies out of its `free_fits`. */
static void find_room_to_chase(Game *game, Placement placement, bool crushes, const Entities *obstacles)
{
    Scratch *scratch = game->floor.scratch;
    const Shape shape = placement.size.shape;
    const Body hero = body_of(game, game->hero);
    body_exclude(&scratch->free_fits, shape, &hero);
    scratch->points.count = 0;
    FOR_EACH_CELL (place, places_touching(shape, &hero)) {
        if (bitgrid_get(&scratch->free_fits, place) &&
            find_blow(game, placement.mover, shape, place, &hero, NULL)) {
            array_push(&scratch->points, place);
        }
    }
    FOR_EACH (const Entity, obstacle, obstacles) {
        if (!crushes || !outweighs(game, placement.mover.weight, *obstacle)) {
            const Body body = body_of(game, *obstacle);
            body_exclude(&scratch->free_fits, shape, &body);
        }
    }
}

static bool points_equal(const Points *a, const Points *b)
{
    return a->count == b->count &&
           (a->count == 0 || memcmp(a->items, b->items, (size_t)a->count * sizeof(Point)) == 0);
}

/* Returns whether either has changed. */
static bool update_ways(ChaseMap *map, const BitGrid *fits, const Points *goals)
{
    if (points_equal(&map->goals, goals) && bitgrid_equal(&map->fits, fits)) {
        return false;
    }
    bitgrid_copy(&map->fits, fits);
    map->goals.count = 0;
    FOR_EACH (const Point, goal, goals) {
        array_push(&map->goals, *goal);
    }
    map->has_beyond = map->has_direct = false;
    return true;
}

static void start_afresh(ChaseMap *map, Size own, Body hero, const BitGrid *free_fits)
{
    map->own = own;
    map->hero = hero;
    bitgrid_copy(&map->free_fits, free_fits);
    bitgrid_copy(&map->unled, free_fits);
    dijkstra_reset(map->shared, free_fits);
    dijkstra_start(map->shared, map->goals.items, map->goals.count, CLOSING_IN);
}

ChaseMap *chase_map_of(Game *game, int slot, Placement placement, bool crushes, const Entities *obstacles)
{
    Scratch *scratch = game->floor.scratch;
    const BitGrid fits = level_fits(game->floor.level, placement.mover, placement.size.shape);
    bitgrid_copy(&scratch->free_fits, &fits);
    find_room_to_chase(game, placement, crushes, obstacles);

    ChaseMap **kept = &scratch->chase_maps[int_min(slot, CHASE_MAPS_KEPT - 1)];
    ChaseMap *map = *kept = *kept != NULL ? *kept : chase_map_create(fits.width, fits.height);
    const Body hero = body_core(body_of(game, game->hero));
    if (update_ways(map, &fits, &scratch->points) || !size_equal(map->own, placement.size) ||
        !size_equal(map->hero.size, hero.size) || !point_equal(map->hero.at, hero.at) ||
        !bitgrid_equal(&map->free_fits, &scratch->free_fits)) {
        start_afresh(map, placement.size, hero, &scratch->free_fits);
    }
    return map;
}

DijkstraMap *chase_map_direct(ChaseMap *map)
{
    if (!map->has_direct) {
        map->direct = map->direct != NULL ? map->direct : dijkstra_create(map->fits.width, map->fits.height);
        dijkstra_reset(map->direct, &map->fits);
        dijkstra_start(map->direct, map->goals.items, map->goals.count, CLOSING_IN);
        map->has_direct = true;
    }
    return map->direct;
}

static bool is_beyond(ChaseMap *map, Point at)
{
    if (!map->has_beyond) {
        bitgrid_copy(&map->beyond, &map->fits);
        FOR_EACH (const Point, goal, &map->goals) {
            region_take(&map->region, &map->beyond, *goal);
        }
        map->has_beyond = true;
    }
    return bitgrid_get(&map->beyond, at);
}

/* Less is nearer. */
static int64_t span_rank(Span span)
{
    return (int64_t)span.steps << 32 | span.squared;
}

/* How far a place is from the hero. Never less than the rank of its chase_map_span. */
typedef int64_t Measure(ChaseMap *map, Point place);

static int64_t in_a_straight_line(ChaseMap *map, Point place)
{
    const Body body = {.at = place, .size = map->own};
    return span_rank(body_span(&body, &map->hero));
}

/* One more than the steps to a goal, since a goal is a step from the hero. */
static int64_t through_bodies(ChaseMap *map, Point place)
{
    return span_rank((Span){.steps = dijkstra_reach(chase_map_direct(map), place) + 1, .squared = INT_MAX});
}

/* Keeps in `seeds` the places that are nearest so far, and returns their rank. */
static int64_t seed_nearest(ChaseMap *map, Measure *measure, Strip strip, int64_t best)
{
    if (span_rank(chase_map_span(map, strip_bounds(strip))) > best) {
        return best;
    }
    for (uint64_t rest = strip.bits; rest != 0; rest &= rest - 1) {
        const Point place = strip_cell(strip, rest);
        if (span_rank(chase_map_span(map, (Rect){place.x, place.y, 1, 1})) > best) {
            continue;
        }
        const int64_t rank = measure(map, place);
        if (rank < best) {
            best = rank;
            map->seeds.count = 0;
        }
        if (rank == best) {
            array_push(&map->seeds, place);
        }
    }
    return best;
}

/* So that it rules out nearly all the other strips of the region. */
static void put_likeliest_first(ChaseMap *map)
{
    int64_t least = INT64_MAX;
    FOR_EACH (Strip, strip, &map->region) {
        const Strip found = *strip;
        const int64_t rank = span_rank(chase_map_span(map, strip_bounds(found)));
        if (rank < least) {
            least = rank;
            *strip = map->region.items[0];
            map->region.items[0] = found;
        }
    }
}

/* Leads a region that has no goal to the places in it that are nearest to the hero. */
static void lead_region(ChaseMap *map, Point at)
{
    const bool is_thwarted = is_beyond(map, at);
    region_take(&map->region, &map->unled, at);
    put_likeliest_first(map);
    int64_t best = INT64_MAX;
    map->seeds.count = 0;
    FOR_EACH (const Strip, strip, &map->region) {
        best = seed_nearest(map, is_thwarted ? in_a_straight_line : through_bodies, *strip, best);
    }
    dijkstra_start(map->shared, map->seeds.items, map->seeds.count, is_thwarted ? THWARTED : QUEUED);
}

bool chase_map_lead(ChaseMap *map, Point at)
{
    if (dijkstra_reach(map->shared, at) == UNREACHED) {
        lead_region(map, at);
    }
    return dijkstra_reach(map->shared, at) != UNREACHED;
}
