#include "draw/picture.h"
#include "studio.h"
#include "underfoot/gfx/font.h"

static int open_fonts(void **state)
{
    Problems problems = {0};
    *state = fonts_open(FONTS_DIR, &problems);
    assert_no_problems(&problems);
    return 0;
}

static int close_fonts(void **state)
{
    fonts_close(*state);
    return 0;
}

static Pen pen_of(void **state, int size)
{
    return (Pen){.fonts = *state, .size = size, .color = 0xff8000};
}

TEST(text_is_drawn_within_its_measure_in_the_colour_of_the_pen)
{
    const Pen pen = pen_of(state, 24);
    Canvas canvas = canvas_new(200, 60);
    const int width = pen_draw(&pen, &canvas, (Point){10, 10}, "Ogre 2×2 é");
    assert_int_equal(width, pen_width(&pen, "Ogre 2×2 é"));
    const Rect ink = picture_ink(&canvas, PIXEL_CLEAR, 0);
    assert_in_range(ink.x, 10, 13);
    assert_in_range(ink.x + ink.width, 7 + width, 10 + width);
    assert_in_range(ink.y + ink.height, 30, 10 + pen_line_height(&pen));
    int solid = 0;
    FOR_EACH_PIXEL (pixel, &canvas) {
        solid += pixel_distance(*pixel, 0xffff8000) <= 1;
    }
    assert_true(solid > 100);
    canvas_free(&canvas);
}

static int ink_of(const Pen *pen, const char *text)
{
    Canvas canvas = canvas_new(200, 60);
    pen_draw(pen, &canvas, (Point){10, 10}, text);
    int ink = 0;
    FOR_EACH_PIXEL (pixel, &canvas) {
        ink += pixel_get(*pixel, ALPHA);
    }
    canvas_free(&canvas);
    return ink;
}

TEST(sizes_and_weights_do_not_mix_in_the_cache)
{
    Pen pen = pen_of(state, 12);
    const int small = pen_width(&pen, "Behemoth");
    pen.size = 24;
    assert_in_range(pen_width(&pen, "Behemoth"), 2 * small - 8, 2 * small + 8);
    pen.size = 12;
    assert_int_equal(pen_width(&pen, "Behemoth"), small);
    const int plain = ink_of(&pen, "Behemoth");
    pen.style = FONT_BOLD;
    const int bold = ink_of(&pen, "Behemoth");
    assert_true(bold > plain);
    pen.style = FONT_TITLE;
    assert_true(ink_of(&pen, "Behemoth") > plain);
}

TEST(bytes_that_are_not_utf8_show_as_replacement_characters)
{
    const Pen pen = pen_of(state, 14);
    assert_int_equal(pen_width(&pen, "a\x80z\xe2\x82"), pen_width(&pen, "a\ufffdz\ufffd"));
}

TEST(text_is_cut_between_characters_with_an_ellipsis)
{
    const Pen pen = pen_of(state, 14);
    Canvas cut = canvas_new(100, 20);
    Canvas wanted = canvas_new(100, 20);
    const int width = pen_draw(&pen, &wanted, (Point){0, 0}, "ééé…");
    assert_int_equal(pen_draw_cut(&pen, &cut, (Point){0, 0}, width + 2, "éééééééé"), width);
    assert_pictures_near(&cut, &wanted, 0);
    assert_int_equal(pen_draw_cut(&pen, &cut, (Point){0, 0}, pen_width(&pen, "fits"), "fits"),
                     pen_width(&pen, "fits"));
    assert_int_equal(pen_draw_cut(&pen, &cut, (Point){0, 0}, 1, "fits"), 0);
    canvas_free(&cut);
    canvas_free(&wanted);
}

TEST(lines_break_at_newlines_spaces_and_within_long_words)
{
    const Pen pen = pen_of(state, 14);
    const int line = pen_line_height(&pen);
    const int width = pen_width(&pen, "aaa aaa");
    assert_int_equal(pen_wrapped_height(&pen, width, ""), 0);
    assert_int_equal(pen_wrapped_height(&pen, width, "aaa aaa aaa aaa"), 2 * line);
    assert_int_equal(pen_wrapped_height(&pen, width, "aa aaaaa aa"), 3 * line);
    assert_int_equal(pen_wrapped_height(&pen, width, "a\n\na"), 3 * line);
    assert_int_equal(pen_wrapped_height(&pen, width, "aaaaaaaaaa"), 2 * line);
    assert_int_equal(pen_wrapped_height(&pen, 0, "éé"), 2 * line);
}

TEST(a_sign_that_the_font_lacks_comes_from_the_fallback)
{
    Pen pen = pen_of(state, 24);
    for (pen.style = 0; pen.style < FONT_STYLE_COUNT; pen.style++) {
        /* Were both missing, each would be the same empty box. */
        assert_int_not_equal(pen_width(&pen, "⚔"), pen_width(&pen, "⟶"));
    }
}

TEST(a_missing_font_is_named)
{
    Problems problems = {0};
    assert_null(fonts_open(ASSETS_DIR, &problems));
    assert_problem(&problems, "DejaVuSans.ttf");
    problems_free(&problems);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_drawn_within_its_measure_in_the_colour_of_the_pen),
        cmocka_unit_test(sizes_and_weights_do_not_mix_in_the_cache),
        cmocka_unit_test(bytes_that_are_not_utf8_show_as_replacement_characters),
        cmocka_unit_test(text_is_cut_between_characters_with_an_ellipsis),
        cmocka_unit_test(lines_break_at_newlines_spaces_and_within_long_words),
        cmocka_unit_test(a_sign_that_the_font_lacks_comes_from_the_fallback),
        cmocka_unit_test(a_missing_font_is_named),
    };
    return cmocka_run_group_tests(tests, open_fonts, close_fonts);
}
