#include "rules/chase_map.h"

#include "rules/push.h"
#include "rules/senses.h"

/* Takes out of a fit mask every place at which the shape would overlap the body. */
static void exclude_body(BitGrid *fits, Shape shape, const Body *body)
{
    const Cells cells = body_cells(body);
    FOR_EACH (const Point, cell, &cells) {
        for (ShapeWalk walk = shape_walk(shape, (Point){0, 0}); shape_next(&walk);) {
            const Point place = point_sub(*cell, walk.cell);
            if (rect_contains(bitgrid_bounds(fits), place)) {
                bitgrid_set(fits, place, false);
            }
        }
    }
}

ChaseMap chase_map_create(Game *game, Mould mould, bool crushes, const Entities *obstacles)
{
    Scratch *scratch = &game->scratch;
    const Shape shape = mould.size.shape;
    ChaseMap map = {.game = game, .mould = mould, .hero = body_of(game, game->hero)};
    terrain_fit_mask(&game->floor.terrain, mould.mover, shape, &scratch->fits);
    bitgrid_copy(&scratch->free_fits, &scratch->fits);
    exclude_body(&scratch->free_fits, shape, &map.hero);
    FOR_EACH_CELL (place, places_touching(shape, &map.hero)) {
        if (bitgrid_get(&scratch->free_fits, place) &&
            find_blow(game, mould.mover, shape, place, &map.hero, NULL)) {
            array_push(&map.goals, place);
        }
    }
    FOR_EACH (const Entity, obstacle, obstacles) {
        if (!crushes || !outweighs(game, mould.mover.weight, *obstacle)) {
            const Body body = body_of(game, *obstacle);
            exclude_body(&scratch->free_fits, shape, &body);
        }
    }
    dijkstra_reset(scratch->around, &scratch->free_fits);
    dijkstra_flood(scratch->around, map.goals.items, map.goals.count);
    return map;
}

void chase_map_free(ChaseMap *map)
{
    array_free(&map->goals);
}

static void make_direct(ChaseMap *map)
{
    Scratch *scratch = &map->game->scratch;
    dijkstra_reset(scratch->direct, &scratch->fits);
    dijkstra_flood(scratch->direct, map->goals.items, map->goals.count);
    dijkstra_reset(scratch->regions, &scratch->free_fits);
    map->has_direct = true;
}

/* Cells between two intervals of a line, plus one. */
static int interval_gap(int a, int a_length, int b, int b_length)
{
    return int_max(0, int_max(a - (b + b_length - 1), b - (a + a_length - 1)));
}

/* Between bounding boxes, which is exact for rectangles and never too far for any shape. */
static Span box_span(const ChaseMap *map, Point at)
{
    const Shape own = map->mould.size.shape;
    const Shape hero = map->hero.size.shape;
    const int dx = interval_gap(at.x, own.width, map->hero.at.x, hero.width);
    const int dy = interval_gap(at.y, own.height, map->hero.at.y, hero.height);
    return (Span){.steps = int_max(dx, dy), .squared = dx * dx + dy * dy};
}

/* Less is nearer. */
static int64_t span_rank(Span span)
{
    return (int64_t)span.steps << 32 | span.squared;
}

/* How far a place is from the hero: by the way there if there is one, and else straight. Any value above
 * `best` may stand for one that is farther still. */
static int64_t remoteness(const ChaseMap *map, Point at, int64_t best)
{
    const int steps = dijkstra_distance(map->game->scratch.direct, at);
    if (steps != UNREACHED) {
        return steps;
    }
    const int64_t least = span_rank(box_span(map, at));
    const Body body = {.at = at, .size = map->mould.size};
    return least > best ? least : span_rank(body_span(&body, &map->hero));
}

/* Fills in the region round a chaser that is cut off, leading to its least remote places. */
static void flood_region(ChaseMap *map, Point at)
{
    Scratch *scratch = &map->game->scratch;
    dijkstra_flood(scratch->regions, &at, 1);
    int64_t best = INT64_MAX;
    scratch->points.count = 0;
    for (int i = 0; i < dijkstra_flooded_count(scratch->regions); i++) {
        const Point place = dijkstra_flooded_cell(scratch->regions, i);
        const int64_t rank = remoteness(map, place, best);
        if (rank < best) {
            best = rank;
            scratch->points.count = 0;
        }
        if (rank == best) {
            array_push(&scratch->points, place);
        }
    }
    dijkstra_flood(scratch->around, scratch->points.items, scratch->points.count);
}

/* The steps that lead down a map, steepest and then straightest first, and after them any that are level. */
static WantsToMove rank_steps(const ChaseMap *map, const DijkstraMap *distances, Point at)
{
    WantsToMove move = {.distance = dijkstra_distance(distances, at)};
    int64_t ranks[ALL_DIRECTIONS];
    for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
        const Point to = point_step(at, direction);
        const int distance = dijkstra_distance(distances, to);
        if (distance > move.distance || distance == UNREACHED ||
            !bitgrid_can_step(&map->game->scratch.fits, at, direction)) {
            continue;
        }
        const int64_t rank = (int64_t)distance << 32 | box_span(map, to).squared;
        int slot = move.count++;
        for (; slot > 0 && ranks[slot - 1] > rank; slot--) {
            ranks[slot] = ranks[slot - 1];
            move.steps[slot] = move.steps[slot - 1];
        }
        ranks[slot] = rank;
        move.steps[slot] = direction;
        move.forward += distance < move.distance;
    }
    move.count = move.forward == 0 ? 0 : move.count;
    return move;
}

Course chase_map_course(ChaseMap *map, Point at)
{
    const Scratch *scratch = &map->game->scratch;
    if (dijkstra_distance(scratch->around, at) == UNREACHED) {
        if (!map->has_direct) {
            make_direct(map);
        }
        flood_region(map, at);
    }
    Course course = {.move = rank_steps(map, scratch->around, at)};
    const bool is_cut_off = map->has_direct && dijkstra_distance(scratch->regions, at) != UNREACHED;
    if (is_cut_off) {
        course.is_thwarted = dijkstra_distance(scratch->direct, at) == UNREACHED;
        /* At the head of a queue it presses on, in case the way opens or can be hacked clear. */
        if (course.move.count == 0) {
            course.move = rank_steps(map, scratch->direct, at);
        }
        course.move.count = course.move.forward;
    }
    return course;
}
