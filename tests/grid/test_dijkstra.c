#include "support/test.h"

#include "reference.h"
#include "sample.h"

/* The list holds each newly reached cell once, nearest first. */
static void assert_flooded_list(const DijkstraMap *map, BitGrid *listed)
{
    int previous = 0;
    for (int i = 0; i < dijkstra_flooded_count(map); i++) {
        const Point cell = dijkstra_flooded_cell(map, i);
        assert_false(bitgrid_get(listed, cell));
        bitgrid_set(listed, cell, true);
        const Slope slope = dijkstra_slope(map, cell);
        assert_in_range(slope.here, previous, previous + 1);
        previous = dijkstra_distance(map, cell);
        assert_int_equal(slope.here, previous);
        for (Direction step = NORTH; step <= NORTH_WEST; step++) {
            assert_int_equal(slope.next[step], dijkstra_distance(map, point_step(cell, step)));
        }
    }
}

static void assert_floods(Rng *rng, DijkstraMap *map, const BitGrid *fits)
{
    const Rect bounds = bitgrid_bounds(fits);
    const Rect around = rect_grow(bounds, 2);
    int *expected = reference_unreached(fits);
    BitGrid listed = bitgrid_create(fits->width, fits->height);
    dijkstra_reset(map, fits);
    for (int flood = 0; flood < 4; flood++) {
        Point goals[6];
        const int count = rng_between(rng, 0, COUNT_OF(goals));
        for (int i = 0; i < count; i++) {
            goals[i] = i == 5 ? goals[0] : sample_cell(rng, i == 4 ? around : bounds);
        }
        dijkstra_flood(map, goals, count);
        assert_int_equal(dijkstra_flooded_count(map), reference_flood(expected, fits, goals, count));
        assert_flooded_list(map, &listed);
        FOR_EACH_CELL (cell, around) {
            assert_int_equal(dijkstra_distance(map, cell), rect_contains(bounds, cell)
                                                               ? expected[cell.y * fits->width + cell.x]
                                                               : UNREACHED);
        }
    }
    bitgrid_free(&listed);
    free(expected);
}

TEST(floods_equal_the_reference)
{
    Rng rng = rng_stream(1, "floods", 0);
    for (int round = 0; round < 60; round++) {
        BitGrid first = sample_map(&rng, round % 2 == 0 ? 140 : 20);
        BitGrid second = sample_noise(&rng, first.width, first.height, 40);
        DijkstraMap *map = dijkstra_create(first.width, first.height);
        assert_floods(&rng, map, &first);
        assert_floods(&rng, map, &second);
        dijkstra_free(map);
        bitgrid_free(&first);
        bitgrid_free(&second);
    }
}

TEST(floods_of_the_largest_map_equal_the_reference)
{
    Rng rng = rng_stream(1, "largest", 0);
    BitGrid fits = sample_noise(&rng, GRID_MAX_SIDE, GRID_MAX_SIDE, 10);
    DijkstraMap *map = dijkstra_create(GRID_MAX_SIDE, GRID_MAX_SIDE);
    const Point goals[] = {{GRID_MAX_SIDE / 3, GRID_MAX_SIDE / 2}, {GRID_MAX_SIDE - 1, GRID_MAX_SIDE - 1}};
    for (int i = 0; i < COUNT_OF(goals); i++) {
        bitgrid_fill(&fits, rect_around(goals[i], 2));
    }
    int *expected = reference_unreached(&fits);
    dijkstra_reset(map, &fits);
    dijkstra_flood(map, goals, COUNT_OF(goals));
    assert_int_equal(dijkstra_flooded_count(map), reference_flood(expected, &fits, goals, COUNT_OF(goals)));
    FOR_EACH_CELL (cell, bitgrid_bounds(&fits)) {
        assert_int_equal(dijkstra_distance(map, cell), expected[cell.y * GRID_MAX_SIDE + cell.x]);
    }
    free(expected);
    dijkstra_free(map);
    bitgrid_free(&fits);
}

TEST(a_flood_goes_only_as_far_as_is_asked)
{
    Rng rng = rng_stream(1, "reach", 0);
    for (int round = 0; round < 60; round++) {
        BitGrid fits = sample_map(&rng, 40);
        const Rect bounds = bitgrid_bounds(&fits);
        const Point goal = sample_cell(&rng, bounds);
        const Point wanted = sample_cell(&rng, bounds);
        int *expected = reference_unreached(&fits);
        reference_flood(expected, &fits, &goal, 1);
        DijkstraMap *map = dijkstra_create(fits.width, fits.height);
        dijkstra_reset(map, &fits);
        dijkstra_start(map, &goal, 1, round);
        for (int i = 0; i < fits.width * fits.height; i++) {
            expected[i] += expected[i] == UNREACHED ? 0 : round;
        }
        const int reach = dijkstra_reach(map, wanted);
        assert_int_equal(reach, expected[wanted.y * fits.width + wanted.x]);
        FOR_EACH_CELL (cell, bounds) {
            const int distance = expected[cell.y * fits.width + cell.x];
            assert_int_equal(dijkstra_distance(map, cell), distance <= reach ? distance : UNREACHED);
        }
        dijkstra_start(map, NULL, 0, 0);
        FOR_EACH_CELL (cell, bounds) {
            assert_int_equal(dijkstra_distance(map, cell), expected[cell.y * fits.width + cell.x]);
        }
        dijkstra_free(map);
        free(expected);
        bitgrid_free(&fits);
    }
}

TEST(no_step_cuts_a_corner)
{
    BitGrid fits = bitgrid_create(3, 3);
    DijkstraMap *map = dijkstra_create(3, 3);
    const Point cells[] = {{0, 0}, {1, 0}, {1, 1}, {2, 2}};
    assert_int_equal(dijkstra_distance(map, cells[0]), UNREACHED);
    for (int i = 0; i < COUNT_OF(cells); i++) {
        bitgrid_set(&fits, cells[i], true);
    }
    dijkstra_reset(map, &fits);
    bitgrid_clear(&fits); /* the map has its own copy */
    dijkstra_flood(map, cells, 1);
    assert_int_equal(dijkstra_distance(map, (Point){1, 1}), 2);
    assert_int_equal(dijkstra_distance(map, (Point){2, 2}), UNREACHED);
    dijkstra_free(map);
    bitgrid_free(&fits);
}

TEST(the_longest_maze_is_measured_whole)
{
    BitGrid fits = sample_switchback(GRID_MAX_SIDE);
    DijkstraMap *map = dijkstra_create(GRID_MAX_SIDE, GRID_MAX_SIDE);
    dijkstra_reset(map, &fits);
    dijkstra_flood(map, &(Point){0, 0}, 1);
    const int length = GRID_MAX_SIDE / 2 * (GRID_MAX_SIDE + 1);
    assert_int_equal(dijkstra_flooded_count(map), length);
    for (int i = 0; i < length; i++) {
        assert_int_equal(dijkstra_distance(map, dijkstra_flooded_cell(map, i)), i);
    }
    assert_int_equal(dijkstra_distance(map, (Point){0, GRID_MAX_SIDE - 1}), length - 1);
    dijkstra_free(map);
    bitgrid_free(&fits);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(floods_equal_the_reference),
        cmocka_unit_test(floods_of_the_largest_map_equal_the_reference),
        cmocka_unit_test(a_flood_goes_only_as_far_as_is_asked),
        cmocka_unit_test(no_step_cuts_a_corner),
        cmocka_unit_test(the_longest_maze_is_measured_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
