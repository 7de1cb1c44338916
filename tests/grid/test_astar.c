#include "support/test.h"

#include "reference.h"
#include "sample.h"

static int uneven_cost(const void *context, Point from, Direction direction)
{
    Rng rng =
        rng_stream(*(const uint64_t *)context, "", (from.y * GRID_MAX_SIDE + from.x) * 8 + (int)direction);
    return rng_percent(&rng, 70) ? 1 : rng_between(&rng, STEP_BLOCKED, STEP_MAX_COST);
}

static bool every_third_cell(const void *context, Point cell)
{
    return (*(const uint64_t *)context + (uint64_t)(cell.x + 2 * cell.y)) % 3 == 0;
}

static PathRequest random_request(Rng *rng, const BitGrid *fits, const uint64_t *salt)
{
    PathRequest request = {.fits = fits, .start = sample_cell(rng, bitgrid_bounds(fits)), .context = salt};
    const Point corner = sample_cell(rng, rect_grow(bitgrid_bounds(fits), 1));
    const Point size = sample_cell(rng, (Rect){1, 1, 4, 4});
    request.goal = (Rect){corner.x, corner.y, size.x, size.y};
    request.step_cost = rng_percent(rng, 50) ? uneven_cost : NULL;
    request.is_goal = rng_percent(rng, 30) ? every_third_cell : NULL;
    request.max_cost = rng_percent(rng, 30) ? rng_between(rng, 1, 40) : 0;
    return request;
}

static int assert_cheapest(Pathfinder *finder, const PathRequest *request, Points *path)
{
    const int cost = path_find(finder, request, path);
    assert_int_equal(cost, reference_path_cost(request));
    assert_int_equal(cost < 0 ? path->count : reference_walk(request, path), int_max(cost, 0));
    return cost;
}

TEST(paths_are_legal_and_cheapest)
{
    Rng rng = rng_stream(1, "paths", 0);
    Points path = {0};
    int found = 0;
    for (uint64_t round = 0; round < 100; round++) {
        BitGrid fits = sample_map(&rng, round % 3 == 0 ? 140 : 30);
        Pathfinder *finder = pathfinder_create(fits.width, fits.height);
        for (int i = 0; i < 12; i++) {
            const PathRequest request = random_request(&rng, &fits, &round);
            found += assert_cheapest(finder, &request, &path) > 0;
        }
        pathfinder_free(finder);
        bitgrid_free(&fits);
    }
    assert_in_range(found, 400, 1100);
    array_free(&path);
}

/* Walls in long straight runs, as in rooms, are where strides are longest. */
TEST(paths_are_shortest_among_long_walls)
{
    Rng rng = rng_stream(3, "paths", 0);
    Points path = {0};
    for (uint64_t round = 0; round < 20; round++) {
        BitGrid fits = sample_noise(&rng, 127 + (int)(round % 3), 40, 0);
        for (int wall = 0; wall < 40; wall++) {
            const Point at = sample_cell(&rng, bitgrid_bounds(&fits));
            const int length = rng_between(&rng, 1, 30);
            const Rect line = wall % 2 == 0 ? (Rect){at.x, at.y, length, 1} : (Rect){at.x, at.y, 1, length};
            const Rect within = rect_intersection(line, bitgrid_bounds(&fits));
            FOR_EACH_CELL (cell, within) {
                bitgrid_set(&fits, cell, false);
            }
        }
        Pathfinder *finder = pathfinder_create(fits.width, fits.height);
        for (int i = 0; i < 40; i++) {
            PathRequest request = random_request(&rng, &fits, &round);
            request.step_cost = NULL;
            assert_cheapest(finder, &request, &path);
        }
        pathfinder_free(finder);
        bitgrid_free(&fits);
    }
    array_free(&path);
}

TEST(a_limit_admits_a_path_of_just_that_cost)
{
    BitGrid fits = sample_switchback(5);
    Pathfinder *finder = pathfinder_create(5, 5);
    Points path = {0};
    PathRequest request = {.fits = &fits, .start = {0, 0}, .goal = {0, 2, 1, 1}, .max_cost = 10};
    assert_int_equal(assert_cheapest(finder, &request, &path), 10);
    request.max_cost = 9;
    assert_int_equal(assert_cheapest(finder, &request, &path), -1);
    array_free(&path);
    pathfinder_free(finder);
    bitgrid_free(&fits);
}

TEST(earlier_searches_leave_no_trace)
{
    Rng rng = rng_stream(2, "paths", 0);
    BitGrid fits = sample_noise(&rng, 20, 20, 0);
    Pathfinder *finder = pathfinder_create(20, 20);
    const PathRequest far = {.fits = &fits, .start = {0, 0}, .goal = {19, 7, 1, 1}};
    const PathRequest near = {.fits = &fits, .start = {0, 19}, .goal = {0, 19, 1, 1}};
    Points first = {0};
    Points again = {0};
    assert_int_equal(path_find(finder, &far, &first), 19);
    for (int between = UINT16_MAX - 1; between <= UINT16_MAX; between++) { /* about when stamps wrap */
        for (int i = 0; i < between; i++) {
            assert_int_equal(path_find(finder, &near, &again), 0);
        }
        assert_int_equal(path_find(finder, &far, &again), 19);
        assert_memory_equal(first.items, again.items, 19 * sizeof(Point));
    }
    array_free(&first);
    array_free(&again);
    pathfinder_free(finder);
    bitgrid_free(&fits);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_legal_and_cheapest),
        cmocka_unit_test(paths_are_shortest_among_long_walls),
        cmocka_unit_test(a_limit_admits_a_path_of_just_that_cost),
        cmocka_unit_test(earlier_searches_leave_no_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
