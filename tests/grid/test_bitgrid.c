#include "support/test.h"

#include "reference.h"
#include "sample.h"

TEST(rectangles_hold_just_their_cells)
{
    const Rect sizes = {1, 1, SHAPE_MAX_SIDE, SHAPE_MAX_SIDE};
    FOR_EACH_CELL (size, sizes) {
        const Rect box = {0, 0, size.x, size.y};
        Shape built = {0};
        FOR_EACH_CELL (cell, box) {
            shape_add(&built, cell);
        }
        const Shape rectangle = shape_rectangle(size.x, size.y);
        assert_memory_equal(&built, &rectangle, sizeof built);
        assert_true(shape_is_connected(rectangle));
    }
}

TEST(corners_and_row_ends_do_not_connect)
{
    Shape diagonal = shape_rectangle(1, 1);
    shape_add(&diagonal, (Point){1, 1});
    assert_false(shape_is_connected(diagonal));
    shape_add(&diagonal, (Point){0, 1});
    assert_true(shape_is_connected(diagonal));

    Shape wrapped = {0};
    shape_add(&wrapped, (Point){7, 0});
    shape_add(&wrapped, (Point){0, 1});
    assert_false(shape_is_connected(wrapped));
}

TEST(erosion_equals_trying_every_place)
{
    Rng rng = rng_stream(1, "erosion", 0);
    for (int round = 0; round < 150; round++) {
        BitGrid open = sample_map(&rng, 140);
        BitGrid fits = sample_noise(&rng, open.width, open.height, 50);
        const Shape shape =
            round % 3 == 0 ? shape_rectangle(round % 8 + 1, round % 7 + 2) : sample_shape(&rng);
        bitgrid_erode(&fits, &open, shape);
        FOR_EACH_CELL (cell, bitgrid_bounds(&open)) {
            assert_int_equal(bitgrid_get(&fits, cell), reference_fits(&open, shape, cell));
        }
        bitgrid_free(&fits);
        bitgrid_free(&open);
    }
}

TEST(excluding_a_set_equals_excluding_each_cell)
{
    Rng rng = rng_stream(1, "exclusion", 0);
    for (int round = 0; round < 40; round++) {
        BitGrid cells = sample_noise(&rng, 60 + round * 2, 12, 97);
        BitGrid at_once = sample_noise(&rng, cells.width, cells.height, 10);
        BitGrid one_by_one = bitgrid_create(cells.width, cells.height);
        bitgrid_copy(&one_by_one, &at_once);
        const Shape shape = sample_shape(&rng);
        bitgrid_exclude_all(&at_once, shape, &cells);
        FOR_EACH_CELL (cell, bitgrid_bounds(&cells)) {
            if (bitgrid_get(&cells, cell)) {
                bitgrid_exclude(&one_by_one, shape, cell);
            }
        }
        assert_memory_equal(at_once.words, one_by_one.words,
                            (size_t)(cells.stride * cells.height) * sizeof(uint64_t));
        bitgrid_free(&one_by_one);
        bitgrid_free(&at_once);
        bitgrid_free(&cells);
    }
}

TEST(sets_combine_cell_by_cell)
{
    Rng rng = rng_stream(1, "sets", 0);
    BitGrid a = sample_noise(&rng, 67, 5, 50);
    BitGrid b = sample_noise(&rng, 67, 5, 50);
    BitGrid either = bitgrid_create(67, 5);
    BitGrid only_a = bitgrid_create(67, 5);
    bitgrid_copy(&either, &a);
    bitgrid_unite(&either, &b);
    bitgrid_copy(&only_a, &a);
    bitgrid_subtract(&only_a, &b);
    const Rect around = rect_grow(bitgrid_bounds(&a), 1);
    FOR_EACH_CELL (cell, around) {
        assert_int_equal(bitgrid_get(&either, cell), bitgrid_get(&a, cell) || bitgrid_get(&b, cell));
        assert_int_equal(bitgrid_get(&only_a, cell), bitgrid_get(&a, cell) && !bitgrid_get(&b, cell));
    }
    bitgrid_clear(&a);
    FOR_EACH_CELL (cell, around) {
        assert_false(bitgrid_get(&a, cell));
    }
    bitgrid_free(&a);
    bitgrid_free(&b);
    bitgrid_free(&either);
    bitgrid_free(&only_a);
}

TEST(any_agrees_with_a_look_at_each_cell)
{
    Rng rng = rng_stream(1, "any", 0);
    for (int i = 0; i < repeats(2000); i++) {
        BitGrid grid = bitgrid_create(rng_between(&rng, 1, 200), 3);
        const Point only = sample_cell(&rng, bitgrid_bounds(&grid));
        bitgrid_set(&grid, only, true);
        const Point corner = sample_cell(&rng, rect_grow(bitgrid_bounds(&grid), 2));
        const Point size = sample_cell(&rng, (Rect){0, 0, 150, 5});
        const Rect area = {corner.x, corner.y, size.x, size.y};
        assert_int_equal(bitgrid_any(&grid, area), rect_contains(area, only));
        bitgrid_free(&grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rectangles_hold_just_their_cells),
        cmocka_unit_test(any_agrees_with_a_look_at_each_cell),
        cmocka_unit_test(corners_and_row_ends_do_not_connect),
        cmocka_unit_test(erosion_equals_trying_every_place),
        cmocka_unit_test(excluding_a_set_equals_excluding_each_cell),
        cmocka_unit_test(sets_combine_cell_by_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
