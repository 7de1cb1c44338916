/* The logo and the painted scenes. */
#include "studio.h"

#include "draw/enlarge.h"
#include "draw/picture.h"

#include "underfoot/gfx/artwork.h"
#include "underfoot/gfx/draw.h"

STUDIO_TEST(a_set_of_glyphs_has_the_default_sets_artwork)
{
    Tileset *illustrated = tileset_load(SHIPPED "/" TILESET_DEFAULT, SHIPPED, &studio->problems);
    studio_save(studio, "sheet.png", &studio->sheet);
    studio_load(studio, "sheet.png");
    for (Artwork artwork = 0; artwork < ARTWORK_COUNT; artwork++) {
        Canvas own = studio_canvas(studio, 96, 54);
        Canvas borrowed = studio_canvas(studio, 96, 54);
        assert_true(artwork_draw(&own, illustrated, artwork, canvas_bounds(&own)));
        assert_true(artwork_draw(&borrowed, studio->set, artwork, canvas_bounds(&borrowed)));
        assert_pictures_near(&own, &borrowed, 0);
    }
    tileset_free(illustrated);
}

STUDIO_TEST(a_sets_own_backdrop_covers_a_window_of_any_shape)
{
    static const Extent WINDOWS[] = {{1, 1}, {64, 48}, {300, 20}, {20, 300}};
    studio_save_flat(studio, "set/sprites/title_backdrop.png", (Extent){160, 90}, 0x336699);
    studio_load(studio, "set");
    for (int i = 0; i < COUNT_OF(WINDOWS); i++) {
        Canvas window = studio_canvas(studio, WINDOWS[i].width, WINDOWS[i].height);
        artwork_cover(&window, studio->set, ARTWORK_TITLE_BACKDROP, 70);
        FOR_EACH_PIXEL (pixel, &window) {
            assert_int_equal(*pixel, 0xff336699U);
        }
    }
}

STUDIO_TEST(the_quick_enlargement_agrees_with_the_careful_one)
{
    Canvas quick = studio_canvas(studio, 2 * studio->sheet.width, 2 * studio->sheet.height);
    Canvas careful = studio_canvas(studio, quick.width, quick.height);
    picture_enlarge(&quick, canvas_bounds(&quick), &studio->sheet);
    picture_resample(&careful, &studio->sheet, SCALING_SMOOTH);
    assert_pictures_near(&quick, &careful, 2);
}

STUDIO_TEST(a_glow_fades_from_its_centre_and_keeps_within_its_radius)
{
    Canvas canvas = studio_canvas(studio, 40, 40);
    draw_glow(&canvas, (Point){20, 20}, 15, 0xffffff, 200);
    assert_int_equal(pixel_get(*canvas_at(&canvas, 20, 20), ALPHA), 200);
    for (int x = 21; x < canvas.width; x++) {
        assert_true(*canvas_at(&canvas, x, 20) <= *canvas_at(&canvas, x - 1, 20));
    }
    assert_int_equal(*canvas_at(&canvas, 31, 31), PIXEL_CLEAR);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_set_of_glyphs_has_the_default_sets_artwork),
        cmocka_unit_test(a_sets_own_backdrop_covers_a_window_of_any_shape),
        cmocka_unit_test(the_quick_enlargement_agrees_with_the_careful_one),
        cmocka_unit_test(a_glow_fades_from_its_centre_and_keeps_within_its_radius),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
