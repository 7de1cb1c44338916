#include "support/test.h"

#include "reference.h"
#include "sample.h"

/* The context of a request. */
typedef struct Land {
    BitGrid fits;
    BitGrid plain;
    uint64_t salt;
} Land;

/* Takes over `fits`, and makes some patches of it costly. */
static Land land_create(Rng *rng, BitGrid fits, int patches, int largest_side)
{
    Land land = {fits, bitgrid_create(fits.width, fits.height), (uint64_t)rng_below(rng, 1000)};
    BitGrid costly = bitgrid_create(fits.width, fits.height);
    for (int i = 0; i < patches; i++) {
        const Point at = sample_cell(rng, bitgrid_bounds(&fits));
        const Point size = sample_cell(rng, (Rect){1, 1, largest_side, largest_side});
        bitgrid_fill(&costly, (Rect){at.x, at.y, size.x, size.y});
    }
    bitgrid_copy(&land.plain, &fits);
    bitgrid_subtract(&land.plain, &costly);
    bitgrid_free(&costly);
    return land;
}

/* From all plain to next to none. */
static Land random_land(Rng *rng, BitGrid fits)
{
    static const int PATCHES_PER_THOUSAND[] = {0, 5, 30, 200};
    const int density = PATCHES_PER_THOUSAND[rng_below(rng, COUNT_OF(PATCHES_PER_THOUSAND))];
    return land_create(rng, fits, fits.width * fits.height * density / 1000, rng_percent(rng, 50) ? 1 : 6);
}

static void land_free(Land *land)
{
    bitgrid_free(&land->fits);
    bitgrid_free(&land->plain);
}

/* Differs with the direction, and between the way there and the way back. */
static int uneven_cost(const void *context, Point from, Direction direction)
{
    const Land *land = context;
    if (bitgrid_get(&land->plain, from) && bitgrid_can_step(&land->plain, from, direction)) {
        return 1;
    }
    Rng rng = rng_stream(land->salt, "", (from.y * GRID_MAX_SIDE + from.x) * 8 + (int)direction);
    const int dearest = land->salt % 2 == 0 ? 3 : STEP_MAX_COST;
    return rng_percent(&rng, 50) ? 1 : rng_between(&rng, STEP_BLOCKED, dearest);
}

static bool every_third_cell(const void *context, Point cell)
{
    return (((const Land *)context)->salt + (uint64_t)(cell.x + 2 * cell.y)) % 3 == 0;
}

static PathRequest request_on(const Land *land, Point start, Rect goal)
{
    return (PathRequest){.fits = &land->fits,
                         .plain = &land->plain,
                         .start = start,
                         .goal = goal,
                         .step_cost = uneven_cost,
                         .context = land};
}

static PathRequest random_request(Rng *rng, const Land *land)
{
    const Rect bounds = bitgrid_bounds(&land->fits);
    const int largest_side = rng_percent(rng, 90) ? 4 : BACKWARD_MAX_SIDE;
    const Point corner = sample_cell(rng, rect_grow(bounds, 1));
    const Point size = sample_cell(rng, (Rect){1, 1, largest_side, largest_side});
    PathRequest request =
        request_on(land, sample_cell(rng, bounds), (Rect){corner.x, corner.y, size.x, size.y});
    request.is_goal = rng_percent(rng, 30) ? every_third_cell : NULL;
    request.max_cost = rng_percent(rng, 30) ? rng_between(rng, 1, 40) : 0;
    request.is_backward = rng_percent(rng, 50);
    return request;
}

static int assert_cheapest(Pathfinder *finder, const PathRequest *request, Points *path)
{
    const int cost = path_find(finder, request, path);
    assert_int_equal(cost, reference_path_cost(request));
    assert_int_equal(cost < 0 ? path->count : reference_walk(request, path), int_max(cost, 0));
    return cost;
}

/* Returns how many of the requests had a path. */
static int assert_all_cheapest(Rng *rng, BitGrid fits, int requests)
{
    Land land = random_land(rng, fits);
    Pathfinder *finder = pathfinder_create(fits.width, fits.height);
    Points path = {0};
    int found = 0;
    for (int i = 0; i < requests; i++) {
        const PathRequest request = random_request(rng, &land);
        found += assert_cheapest(finder, &request, &path) > 0;
    }
    array_free(&path);
    pathfinder_free(finder);
    land_free(&land);
    return found;
}

TEST(paths_are_legal_and_cheapest)
{
    Rng rng = rng_stream(1, "paths", 0);
    int found = 0;
    const int rounds = repeats(200);
    for (int round = 0; round < rounds; round++) {
        found += assert_all_cheapest(&rng, sample_map(&rng, round % 4 == 0 ? 140 : 30), 12);
    }
    assert_in_range(found, 4 * rounds, 11 * rounds);
}

/* Walls in long straight runs, as in rooms, are where strides are longest. */
TEST(paths_are_shortest_among_long_walls)
{
    Rng rng = rng_stream(3, "paths", 0);
    for (int round = 0; round < 30; round++) {
        BitGrid fits = sample_noise(&rng, 127 + round % 3, 40, 0);
        for (int wall = 0; wall < 40; wall++) {
            const Point at = sample_cell(&rng, bitgrid_bounds(&fits));
            const int length = rng_between(&rng, 1, 30);
            const Rect line = wall % 2 == 0 ? (Rect){at.x, at.y, length, 1} : (Rect){at.x, at.y, 1, length};
            const Rect within = rect_intersection(line, bitgrid_bounds(&fits));
            FOR_EACH_CELL (cell, within) {
                bitgrid_set(&fits, cell, false);
            }
        }
        assert_true(assert_all_cheapest(&rng, fits, 40) > 0);
    }
}

TEST(a_limit_admits_a_path_of_just_that_cost)
{
    Rng rng = rng_stream(4, "paths", 0);
    Land land = land_create(&rng, sample_switchback(5), 0, 1);
    Pathfinder *finder = pathfinder_create(5, 5);
    Points path = {0};
    PathRequest request = request_on(&land, (Point){0, 0}, (Rect){0, 2, 1, 1});
    request.max_cost = 10;
    assert_int_equal(assert_cheapest(finder, &request, &path), 10);
    request.max_cost = 9;
    assert_int_equal(assert_cheapest(finder, &request, &path), -1);
    array_free(&path);
    pathfinder_free(finder);
    land_free(&land);
}

TEST(what_is_plain_beyond_the_limit_does_not_matter)
{
    Rng rng = rng_stream(5, "paths", 0);
    Pathfinder *finder = pathfinder_create(30, 30);
    Points path = {0};
    for (int round = 0; round < 300; round++) {
        Land land = random_land(&rng, sample_noise(&rng, 30, 30, 10));
        PathRequest request = random_request(&rng, &land);
        request.max_cost = rng_between(&rng, 1, 20);
        BitGrid stale = sample_noise(&rng, 30, 30, 10);
        const Rect reach =
            rect_intersection(rect_around(request.start, request.max_cost + 1), bitgrid_bounds(&stale));
        FOR_EACH_CELL (cell, reach) {
            bitgrid_set(&stale, cell, bitgrid_get(&land.plain, cell));
        }
        request.plain = &stale;
        assert_cheapest(finder, &request, &path);
        bitgrid_free(&stale);
        land_free(&land);
    }
    array_free(&path);
    pathfinder_free(finder);
}

TEST(earlier_searches_leave_no_trace)
{
    Rng rng = rng_stream(2, "paths", 0);
    Land land = land_create(&rng, sample_noise(&rng, 512, 512, 0), 0, 1);
    Pathfinder *finder = pathfinder_create(512, 512);
    const PathRequest there = request_on(&land, (Point){0, 0}, (Rect){19, 7, 1, 1});
    const PathRequest back = request_on(&land, (Point){19, 7}, (Rect){0, 0, 1, 1});
    Points first = {0};
    Points again = {0};
    assert_int_equal(path_find(finder, &there, &first), 19);
    for (int i = 0; i < 1000; i++) { /* on a map this large, scores run out every few hundred */
        assert_int_equal(path_find(finder, &back, &again), 19);
        assert_int_equal(path_find(finder, &there, &again), 19);
        assert_memory_equal(first.items, again.items, 19 * sizeof(Point));
    }
    array_free(&first);
    array_free(&again);
    pathfinder_free(finder);
    land_free(&land);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_legal_and_cheapest),
        cmocka_unit_test(paths_are_shortest_among_long_walls),
        cmocka_unit_test(a_limit_admits_a_path_of_just_that_cost),
        cmocka_unit_test(what_is_plain_beyond_the_limit_does_not_matter),
        cmocka_unit_test(earlier_searches_leave_no_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
