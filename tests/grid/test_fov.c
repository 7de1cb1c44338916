#include "support/test.h"

#include "reference.h"
#include "sample.h"

static void assert_sight(Fov *fov, SightMap *map, const BitGrid *clear, Shape shape, Point at, int radius)
{
    BitGrid seen = bitgrid_create(clear->width, clear->height);
    for (ShapeWalk walk = shape_walk(shape, at); shape_next(&walk);) {
        if (rect_contains(bitgrid_bounds(clear), walk.cell)) {
            reference_sight(&seen, clear, walk.cell, radius);
        }
    }
    fov_compute(fov, map, shape, at, radius);
    const Rect around = rect_grow(shape_bounds(shape, at), radius + 2);
    FOR_EACH_CELL (cell, around) {
        if (fov_sees(fov, cell) != bitgrid_get(&seen, cell)) {
            fail_msg("%d,%d from %d,%d at radius %d", cell.x, cell.y, at.x, at.y, radius);
        }
    }
    const Rect within = rect_intersection(fov->bounds, bitgrid_bounds(clear));
    assert_int_equal(within.width * within.height, fov->bounds.width * fov->bounds.height);
    bitgrid_free(&seen);
}

TEST(equals_the_reference_at_every_radius)
{
    Rng rng = rng_stream(1, "sight", 0);
    Fov fov = {0};
    for (int round = 0; round < 40; round++) {
        BitGrid clear = sample_map(&rng, 170);
        SightMap *map = sight_map_of(&clear);
        for (int radius = 0; radius <= FOV_MAX_RADIUS; radius++) {
            const Shape shape = rng_percent(&rng, 25) ? sample_shape(&rng) : shape_rectangle(1, 1);
            assert_sight(&fov, map, &clear, shape, sample_cell(&rng, bitgrid_bounds(&clear)), radius);
        }
        sight_map_free(map);
        bitgrid_free(&clear);
    }
    fov_free(&fov);
}

TEST(follows_walls_that_come_and_go_and_bodies_that_overhang_the_map)
{
    Rng rng = rng_stream(2, "sight", 0);
    BitGrid clear = sample_noise(&rng, 21, 13, 10);
    SightMap *map = sight_map_of(&clear);
    Fov fov = {0};
    for (int round = 0; round < 1000; round++) {
        const Point cell = sample_cell(&rng, bitgrid_bounds(&clear));
        const bool opaque = rng_percent(&rng, 15);
        bitgrid_set(&clear, cell, !opaque);
        sight_map_set_opaque(map, cell, opaque);
        const Shape shape = sample_shape(&rng);
        const Point at = sample_cell(&rng, rect_grow(bitgrid_bounds(&clear), SHAPE_MAX_SIDE));
        assert_sight(&fov, map, &clear, shape, at, round % 50 == 0 ? FOV_MAX_RADIUS : 9);
    }
    fov_free(&fov);
    sight_map_free(map);
    bitgrid_free(&clear);
}

TEST(runs_both_ways_between_clear_cells)
{
    Rng rng = rng_stream(3, "sight", 0);
    BitGrid clear = sample_noise(&rng, 31, 23, 15);
    SightMap *map = sight_map_of(&clear);
    Fov views[23][31] = {0};
    const Rect bounds = bitgrid_bounds(&clear);
    FOR_EACH_CELL (cell, bounds) {
        fov_compute(&views[cell.y][cell.x], map, shape_rectangle(1, 1), cell, 20);
    }
    FOR_EACH_CELL (a, bounds) {
        FOR_EACH_CELL (b, bounds) {
            if (bitgrid_get(&clear, a) && bitgrid_get(&clear, b)) {
                assert_int_equal(fov_sees(&views[a.y][a.x], b), fov_sees(&views[b.y][b.x], a));
            }
        }
    }
    FOR_EACH_CELL (cell, bounds) {
        fov_free(&views[cell.y][cell.x]);
    }
    sight_map_free(map);
    bitgrid_free(&clear);
}

TEST(a_pillar_casts_a_shadow_and_range_is_round)
{
    SightMap *map = sight_map_create(21, 21);
    sight_map_set_opaque(map, (Point){12, 10}, true);
    Fov fov = {0};
    assert_false(fov_sees(&fov, (Point){0, 0}));
    fov_compute(&fov, map, shape_rectangle(1, 1), (Point){10, 10}, 8);
    assert_true(fov_sees(&fov, (Point){12, 10}));
    assert_false(fov_sees(&fov, (Point){13, 10}));
    assert_true(fov_sees(&fov, (Point){14, 11})); /* its centre is on the shadow's very edge */
    assert_false(fov_sees(&fov, (Point){15, 11}));
    assert_true(fov_sees(&fov, (Point){4, 4}));
    assert_false(fov_sees(&fov, (Point){2, 7}));
    fov_free(&fov);
    sight_map_free(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equals_the_reference_at_every_radius),
        cmocka_unit_test(follows_walls_that_come_and_go_and_bodies_that_overhang_the_map),
        cmocka_unit_test(runs_both_ways_between_clear_cells),
        cmocka_unit_test(a_pillar_casts_a_shadow_and_range_is_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
