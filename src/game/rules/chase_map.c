#include "rules/chase_map.h"

#include "rules/fits.h"
#include "rules/push.h"
#include "rules/senses.h"

ChaseMap chase_map_create(Game *game, Mould mould, bool crushes, const Entities *obstacles)
{
    Scratch *scratch = &game->scratch;
    const Shape shape = mould.size.shape;
    ChaseMap map = {.game = game,
                    .mould = mould,
                    .fits = fits_of(game, mould.mover, shape),
                    .hero = body_of(game, game->hero)};
    bitgrid_copy(&scratch->free_fits, &map.fits);
    body_exclude(&scratch->free_fits, shape, &map.hero);
    FOR_EACH_CELL (place, places_touching(shape, &map.hero)) {
        if (bitgrid_get(&scratch->free_fits, place) &&
            find_blow(game, mould.mover, shape, place, &map.hero, NULL)) {
            array_push(&map.goals, place);
        }
    }
    FOR_EACH (const Entity, obstacle, obstacles) {
        if (!crushes || !outweighs(game, mould.mover.weight, *obstacle)) {
            const Body body = body_of(game, *obstacle);
            body_exclude(&scratch->free_fits, shape, &body);
        }
    }
    dijkstra_reset(scratch->around, &scratch->free_fits);
    dijkstra_start(scratch->around, map.goals.items, map.goals.count);
    return map;
}

void chase_map_free(ChaseMap *map)
{
    array_free(&map->goals);
}

/* Cells between two intervals of a line, plus one. */
static int interval_gap(int a, int a_length, int b, int b_length)
{
    return int_max(0, int_max(a - (b + b_length - 1), b - (a + a_length - 1)));
}

/* Between bounding boxes, which is exact for rectangles and never too far for any shape. */
static inline Span box_span(const ChaseMap *map, Point at)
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

/* For a chaser that only bodies keep from the hero. Floods from each ring of the direct map in turn, so that
 * every region is led to the places in it that are fewest steps from a blow. */
static void flood_queues(ChaseMap *map, Point at)
{
    Scratch *scratch = &map->game->scratch;
    while (dijkstra_reach(scratch->around, at) == UNREACHED &&
           (map->rung < dijkstra_flooded_count(scratch->direct) || dijkstra_spread(scratch->direct))) {
        const int count = dijkstra_flooded_count(scratch->direct);
        const int ring =
            dijkstra_distance(scratch->direct, dijkstra_flooded_cell(scratch->direct, map->rung));
        scratch->points.count = 0;
        for (; map->rung < count; map->rung++) {
            const Point place = dijkstra_flooded_cell(scratch->direct, map->rung);
            if (dijkstra_distance(scratch->direct, place) != ring) {
                break;
            }
            array_push(&scratch->points, place);
        }
        dijkstra_start(scratch->around, scratch->points.items, scratch->points.count);
    }
}

/* For a chaser that the terrain keeps from the hero: leads its region to the places nearest in a straight
 * line. */
static void flood_region(ChaseMap *map, Point at)
{
    Scratch *scratch = &map->game->scratch;
    if (!map->has_regions) {
        dijkstra_reset(scratch->regions, &scratch->free_fits);
        map->has_regions = true;
    }
    dijkstra_flood(scratch->regions, &at, 1);
    int64_t best = INT64_MAX;
    scratch->points.count = 0;
    for (int i = 0; i < dijkstra_flooded_count(scratch->regions); i++) {
        const Point place = dijkstra_flooded_cell(scratch->regions, i);
        if (span_rank(box_span(map, place)) > best) {
            continue;
        }
        const Body body = {.at = place, .size = map->mould.size};
        const int64_t rank = span_rank(body_span(&body, &map->hero));
        if (rank < best) {
            best = rank;
            scratch->points.count = 0;
        }
        if (rank == best) {
            array_push(&scratch->points, body.at);
        }
    }
    dijkstra_start(scratch->around, scratch->points.items, scratch->points.count);
}

/* The steps that lead down a map, steepest and then straightest first, and after them any that are level. */
static WantsToMove rank_steps(const ChaseMap *map, DijkstraMap *distances, Point at)
{
    WantsToMove move = {.distance = dijkstra_reach(distances, at)};
    int64_t ranks[ALL_DIRECTIONS];
    for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
        const Point to = point_step(at, direction);
        const int distance = dijkstra_distance(distances, to);
        if (distance > move.distance || distance == UNREACHED ||
            !bitgrid_can_step(&map->fits, at, direction)) {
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

bool chase_map_close_in(const ChaseMap *map, Point at, Course *course)
{
    DijkstraMap *around = map->game->scratch.around;
    if (dijkstra_reach(around, at) == UNREACHED) {
        return false;
    }
    *course = (Course){.move = rank_steps(map, around, at)};
    return true;
}

Course chase_map_draw_near(ChaseMap *map, Point at)
{
    Scratch *scratch = &map->game->scratch;
    if (!map->has_direct) {
        dijkstra_reset(scratch->direct, &map->fits);
        dijkstra_start(scratch->direct, map->goals.items, map->goals.count);
        map->has_direct = true;
    }
    /* Until some region is found to be cut off, all that the shared map leads is joined to the hero. */
    const bool is_led = dijkstra_reach(scratch->around, at) != UNREACHED;
    Course course = {.is_thwarted =
                         (!is_led || map->has_regions) && dijkstra_reach(scratch->direct, at) == UNREACHED};
    if (!is_led) {
        (course.is_thwarted ? flood_region : flood_queues)(map, at);
    }
    course.move = rank_steps(map, scratch->around, at);
    /* At the head of a queue it presses on, in case the way opens or can be hacked clear. */
    if (course.move.count == 0) {
        course.move = rank_steps(map, scratch->direct, at);
    }
    course.move.count = course.move.forward;
    return course;
}
