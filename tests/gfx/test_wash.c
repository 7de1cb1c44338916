/* Soft shapes and bent tiles. */
#include "support/test.h"

#include "underfoot/gfx/wash.h"

enum {
    SIDE = 41
};

static const Pixel GROUND = 0xff102030;
static const Wash WHITE = {.color = 0xffffff, .opacity = 1};

static Canvas ground(void)
{
    Canvas canvas = canvas_new(SIDE, SIDE);
    canvas_fill(&canvas, canvas_bounds(&canvas), GROUND);
    return canvas;
}

TEST(a_disc_covers_what_is_within_it_and_nothing_beyond_it_or_the_clip)
{
    Canvas canvas = ground();
    const Spot center = {18.3F, 22.6F};
    const Rect clip = {3, 2, 22, 37};
    canvas_narrow(&canvas, clip);
    wash_oval(&canvas, (Oval){.center = center, .radii = {14, 14}}, WHITE);
    FOR_EACH_CELL (pixel, canvas_bounds(&canvas)) {
        const float distance = spot_length(spot_sub(spot_in(pixel), center));
        if (distance > 14 || !rect_contains(clip, pixel)) {
            assert_int_equal(*canvas_at(&canvas, pixel.x, pixel.y), GROUND);
        } else if (distance < 12.5F) {
            assert_int_equal(*canvas_at(&canvas, pixel.x, pixel.y), 0xffffffff);
        }
    }
    canvas_free(&canvas);
}

TEST(a_crescent_is_hollow_and_lies_the_way_that_it_faces)
{
    Canvas canvas = ground();
    wash_oval(&canvas, (Oval){{20.5F, 20.5F}, {20, 20}, 0.5F, {1, 0}, 0}, WHITE);
    assert_int_equal(*canvas_at(&canvas, 38, 20), 0xffffffff);
    assert_int_equal(*canvas_at(&canvas, 20, 20), GROUND);
    assert_int_equal(*canvas_at(&canvas, 2, 20), GROUND);
    canvas_free(&canvas);
}

TEST(light_adds_to_what_is_under_it)
{
    Canvas canvas = ground();
    wash_oval(&canvas, (Oval){.center = {20, 20}, .radii = {9, 9}}, (Wash){0xf81000, 1, .is_light = true});
    assert_int_equal(*canvas_at(&canvas, 20, 20), 0xffff3030);
    canvas_free(&canvas);
}

TEST(a_streak_is_whole_at_every_angle_and_keeps_to_its_width)
{
    const Spot middle = {20.5F, 20.5F};
    for (int turn = 0; turn < 24; turn++) {
        Canvas canvas = ground();
        const Spot way = spot_turn((Spot){1, 0}, (float)turn * HALF_TURN / 12);
        wash_streak(&canvas, (Streak){spot_along(middle, way, -90), spot_along(middle, way, 90), 4, 4},
                    WHITE);
        FOR_EACH_CELL (pixel, canvas_bounds(&canvas)) {
            const Spot from = spot_sub(spot_in(pixel), middle);
            const float aside = fabsf(from.x * way.y - from.y * way.x);
            if (aside < 3 || aside > 4.6F) {
                assert_int_equal(*canvas_at(&canvas, pixel.x, pixel.y), aside < 3 ? 0xffffffff : GROUND);
            }
        }
        canvas_free(&canvas);
    }
}

TEST(bent_tiles_that_share_corners_leave_no_seam)
{
    Tile tile = {.picture = canvas_new(8, 8), .ink = {0, 0, 8, 8}};
    canvas_fill(&tile.picture, tile.ink, 0xffffffff);
    const Paint paint = paint_plain(0);
    Canvas canvas = ground();
    const Spot top = {17.3F, 3};
    const Spot bottom = {24.9F, 38};
    tile_draw_bent(&canvas, &tile, (Spot[]){{3, 3}, top, {3, 38}, bottom}, &paint);
    tile_draw_bent(&canvas, &tile, (Spot[]){top, {38, 3}, bottom, {38, 38}}, &paint);
    FOR_EACH_CELL (pixel, canvas_bounds(&canvas)) {
        const bool is_within = rect_contains((Rect){3, 3, 35, 35}, pixel);
        assert_int_equal(*canvas_at(&canvas, pixel.x, pixel.y), is_within ? 0xffffffff : GROUND);
    }
    canvas_free(&canvas);
    canvas_free(&tile.picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_disc_covers_what_is_within_it_and_nothing_beyond_it_or_the_clip),
        cmocka_unit_test(a_crescent_is_hollow_and_lies_the_way_that_it_faces),
        cmocka_unit_test(light_adds_to_what_is_under_it),
        cmocka_unit_test(a_streak_is_whole_at_every_angle_and_keeps_to_its_width),
        cmocka_unit_test(bent_tiles_that_share_corners_leave_no_seam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
