#include "support/test.h"

#include "reference.h"
#include "sample.h"

#include "underfoot/grid/region.h"

/* Adds the region to `taken`, and returns its count of cells. */
static int assert_new_cells(const Strips *region, BitGrid *taken)
{
    int cells = 0;
    FOR_EACH (const Strip, strip, region) {
        const Rect bounds = strip_bounds(*strip);
        Point cell = {0};
        for (uint64_t rest = strip->bits; rest != 0; rest &= rest - 1, cells++) {
            cell = strip_cell(*strip, rest);
            assert_true(rect_contains(bounds, cell));
            assert_false(bitgrid_get(taken, cell));
            bitgrid_set(taken, cell, true);
        }
        assert_int_equal(cell.x, bounds.x + bounds.width - 1);
    }
    return cells;
}

TEST(a_region_is_what_a_flood_reaches)
{
    Rng rng = rng_stream(1, "regions", 0);
    Strips region = {0};
    for (int round = 0; round < 80; round++) {
        BitGrid open = round == 0 ? sample_switchback(130) : sample_map(&rng, 200);
        BitGrid left = bitgrid_create(open.width, open.height);
        BitGrid taken = bitgrid_create(open.width, open.height);
        int *distances = reference_unreached(&open);
        bitgrid_copy(&left, &open);
        for (int i = 0; i < 6; i++) {
            const Point from = sample_cell(&rng, rect_grow(bitgrid_bounds(&open), i % 3 == 2));
            region_take(&region, &left, from);
            assert_int_equal(assert_new_cells(&region, &taken), reference_flood(distances, &open, &from, 1));
            assert_int_equal(bitgrid_equal(&left, &open), !bitgrid_any(&taken, bitgrid_bounds(&open)));
        }
        FOR_EACH_CELL (cell, bitgrid_bounds(&open)) {
            const bool is_reached = distances[cell.y * open.width + cell.x] != UNREACHED;
            assert_int_equal(bitgrid_get(&taken, cell), is_reached);
            assert_int_equal(bitgrid_get(&left, cell), bitgrid_get(&open, cell) && !is_reached);
        }
        free(distances);
        bitgrid_free(&taken);
        bitgrid_free(&left);
        bitgrid_free(&open);
    }
    array_free(&region);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_region_is_what_a_flood_reaches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
