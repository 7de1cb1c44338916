#include "rules/chase_map.h"

#include "rules/fits.h"
#include "rules/push.h"
#include "rules/senses.h"

#include "underfoot/grid/region.h"

#include <string.h>

/* What the floods of the shared map count from, so that a distance also tells how its place stands. */
enum {
    LONGEST_WAY = GRID_MAX_SIDE * GRID_MAX_SIDE,
    CLOSING_IN = 0,
    QUEUED = LONGEST_WAY,       /* only bodies keep it from the hero */
    THWARTED = 2 * LONGEST_WAY, /* the terrain does */
};

struct ChaseMap {
    /* All that the rest follows from. */
    Body own; /* at no place */
    Body hero;
    BitGrid fits;
    BitGrid free_fits; /* less the hero and the obstacles */
    Points goals;

    DijkstraMap *shared;

    /* Worked out only if someone is cut off. */
    bool is_surveyed;
    BitGrid beyond;  /* the places that the terrain keeps from every goal */
    BitGrid untaken; /* the free places, less the thwarted regions that have been led */
    bool has_direct;
    DijkstraMap *direct; /* ignores bodies */
    int rung;            /* how many of its cells have seeded the shared map */
    Strips region;
    Points seeds;
};

static ChaseMap *chase_map_create(int width, int height)
{
    ChaseMap *map = NEW(ChaseMap, 1);
    *map = (ChaseMap){.fits = bitgrid_create(width, height),
                      .free_fits = bitgrid_create(width, height),
                      .shared = dijkstra_create(width, height),
                      .beyond = bitgrid_create(width, height),
                      .untaken = bitgrid_create(width, height)};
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
        bitgrid_free(&map->untaken);
        dijkstra_free(map->direct);
        array_free(&map->region);
        array_free(&map->seeds);
        free(map);
    }
}

/* Leaves the goals in the scratch's `points`, and takes the bodies out of its `free_fits`. */
static void find_room_to_chase(Game *game, Mould mould, bool crushes, const Entities *obstacles)
{
    Scratch *scratch = &game->scratch;
    const Shape shape = mould.size.shape;
    const Body hero = body_of(game, game->hero);
    body_exclude(&scratch->free_fits, shape, &hero);
    scratch->points.count = 0;
    FOR_EACH_CELL (place, places_touching(shape, &hero)) {
        if (bitgrid_get(&scratch->free_fits, place) &&
            find_blow(game, mould.mover, shape, place, &hero, NULL)) {
            array_push(&scratch->points, place);
        }
    }
    FOR_EACH (const Entity, obstacle, obstacles) {
        if (!crushes || !outweighs(game, mould.mover.weight, *obstacle)) {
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

static void start_afresh(ChaseMap *map, const BitGrid *fits, const Scratch *scratch)
{
    bitgrid_copy(&map->fits, fits);
    bitgrid_copy(&map->free_fits, &scratch->free_fits);
    map->goals.count = 0;
    FOR_EACH (const Point, goal, &scratch->points) {
        array_push(&map->goals, *goal);
    }
    map->is_surveyed = map->has_direct = false;
    map->rung = 0;
    dijkstra_reset(map->shared, &map->free_fits);
    dijkstra_start(map->shared, map->goals.items, map->goals.count, CLOSING_IN);
}

ChaseMap *chase_map_of(Game *game, int nth, Mould mould, bool crushes, const Entities *obstacles)
{
    Scratch *scratch = &game->scratch;
    const BitGrid fits = fits_of(game, mould.mover, mould.size.shape);
    bitgrid_copy(&scratch->free_fits, &fits);
    find_room_to_chase(game, mould, crushes, obstacles);

    ChaseMap **kept = &scratch->chase_maps[int_min(nth, CHASE_MAPS_KEPT - 1)];
    ChaseMap *map = *kept = *kept != NULL ? *kept : chase_map_create(fits.width, fits.height);
    const Body hero = body_core(body_of(game, game->hero));
    if (!size_equal(map->own.size, mould.size) || !size_equal(map->hero.size, hero.size) ||
        !point_equal(map->hero.at, hero.at) || !points_equal(&map->goals, &scratch->points) ||
        !bitgrid_equal(&map->fits, &fits) || !bitgrid_equal(&map->free_fits, &scratch->free_fits)) {
        map->own.size = mould.size;
        map->hero = hero;
        start_afresh(map, &fits, scratch);
    }
    return map;
}

static DijkstraMap *direct_map(ChaseMap *map)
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
    if (!map->is_surveyed) {
        bitgrid_copy(&map->untaken, &map->free_fits);
        bitgrid_copy(&map->beyond, &map->fits);
        FOR_EACH (const Point, goal, &map->goals) {
            region_take(&map->region, &map->beyond, *goal);
        }
        map->is_surveyed = true;
    }
    return bitgrid_get(&map->beyond, at);
}

/* Floods from each ring of the direct map in turn, so that every region is led to the places in it that are
 * fewest steps from a blow. */
static void lead_queues(ChaseMap *map, Point at)
{
    DijkstraMap *direct = direct_map(map);
    while (dijkstra_reach(map->shared, at) == UNREACHED &&
           (map->rung < dijkstra_flooded_count(direct) || dijkstra_spread(direct))) {
        const int count = dijkstra_flooded_count(direct);
        const int ring = dijkstra_distance(direct, dijkstra_flooded_cell(direct, map->rung));
        map->seeds.count = 0;
        for (; map->rung < count; map->rung++) {
            const Point place = dijkstra_flooded_cell(direct, map->rung);
            if (dijkstra_distance(direct, place) != ring) {
                break;
            }
            array_push(&map->seeds, place);
        }
        dijkstra_start(map->shared, map->seeds.items, map->seeds.count, QUEUED);
    }
}

/* Cells between two intervals of a line, plus one. */
static int interval_gap(int a, int a_length, int b, int b_length)
{
    return int_max(0, int_max(a - (b + b_length - 1), b - (a + a_length - 1)));
}

/* From the nearest of some places to the hero, by bounding boxes: exact for rectangles, and never too far. */
static inline Span box_span(const ChaseMap *map, Rect places)
{
    const Shape own = map->own.size.shape;
    const Shape hero = map->hero.size.shape;
    const int dx = interval_gap(places.x, places.width + own.width - 1, map->hero.at.x, hero.width);
    const int dy = interval_gap(places.y, places.height + own.height - 1, map->hero.at.y, hero.height);
    return (Span){.steps = int_max(dx, dy), .squared = dx * dx + dy * dy};
}

/* Less is nearer. */
static int64_t span_rank(Span span)
{
    return (int64_t)span.steps << 32 | span.squared;
}

/* Keeps in `seeds` the places that are nearest so far, and returns their rank. */
static int64_t seed_nearest(ChaseMap *map, Strip strip, int64_t best)
{
    if (span_rank(box_span(map, strip_bounds(strip))) > best) {
        return best;
    }
    for (uint64_t rest = strip.bits; rest != 0; rest &= rest - 1) {
        const Body body = {.at = strip_cell(strip, rest), .size = map->own.size};
        if (span_rank(box_span(map, (Rect){body.at.x, body.at.y, 1, 1})) > best) {
            continue;
        }
        const int64_t rank = span_rank(body_span(&body, &map->hero));
        if (rank < best) {
            best = rank;
            map->seeds.count = 0;
        }
        if (rank == best) {
            array_push(&map->seeds, body.at);
        }
    }
    return best;
}

/* Leads a thwarted region to the places in it that are nearest in a straight line. */
static void lead_region(ChaseMap *map, Point at)
{
    region_take(&map->region, &map->untaken, at);
    /* The likeliest strip goes first, and rules out nearly all the others. */
    Strip *strips = map->region.items;
    for (int i = 1; i < map->region.count; i++) {
        const Strip strip = strips[i];
        if (span_rank(box_span(map, strip_bounds(strip))) <
            span_rank(box_span(map, strip_bounds(strips[0])))) {
            strips[i] = strips[0];
            strips[0] = strip;
        }
    }
    int64_t best = INT64_MAX;
    map->seeds.count = 0;
    FOR_EACH (const Strip, strip, &map->region) {
        best = seed_nearest(map, *strip, best);
    }
    dijkstra_start(map->shared, map->seeds.items, map->seeds.count, THWARTED);
}

/* A diagonal step between two obstacles may end in another region. Only those that close in are sure to have
 * been flooded, so only they count. */
static bool can_cut_across(const ChaseMap *map, Point at, Direction direction, int distance)
{
    const Point to = point_step(at, direction);
    return bitgrid_can_step(&map->fits, at, direction) &&
           (distance < QUEUED || bitgrid_get(&map->free_fits, (Point){at.x, to.y}) ||
            bitgrid_get(&map->free_fits, (Point){to.x, at.y}));
}

/* The steps that lead down a map, steepest and then straightest first, and after them any that are level. */
static WantsToMove rank_steps(const ChaseMap *map, DijkstraMap *distances, Point at)
{
    const int here = dijkstra_reach(distances, at);
    if (here == UNREACHED) {
        return (WantsToMove){0};
    }
    WantsToMove move = {.distance = here % LONGEST_WAY};
    int64_t ranks[ALL_DIRECTIONS];
    for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
        const Point to = point_step(at, direction);
        const int distance = dijkstra_distance(distances, to);
        if (distance > here ||
            (direction_is_diagonal(direction) && !can_cut_across(map, at, direction, distance))) {
            continue;
        }
        const int64_t rank = (int64_t)distance << 32 | box_span(map, (Rect){to.x, to.y, 1, 1}).squared;
        int slot = move.count++;
        for (; slot > 0 && ranks[slot - 1] > rank; slot--) {
            ranks[slot] = ranks[slot - 1];
            move.steps[slot] = move.steps[slot - 1];
        }
        ranks[slot] = rank;
        move.steps[slot] = direction;
        move.forward += distance < here;
    }
    move.count = move.forward == 0 ? 0 : move.count;
    return move;
}

Course chase_map_course(ChaseMap *map, Point at)
{
    if (dijkstra_reach(map->shared, at) == UNREACHED) {
        (is_beyond(map, at) ? lead_region : lead_queues)(map, at);
    }
    const int distance = dijkstra_reach(map->shared, at);
    Course course = {rank_steps(map, map->shared, at), distance >= THWARTED};
    if (distance >= QUEUED) {
        /* At the head of a queue it presses on, in case the way opens or can be hacked clear. */
        if (course.move.count == 0 && !course.is_thwarted) {
            course.move = rank_steps(map, direct_map(map), at);
        }
        course.move.count = course.move.forward;
    }
    return course;
}
