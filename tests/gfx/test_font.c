#include "draw/picture.h"
#include "studio.h"
#include "text/font_file.h"
#include "underfoot/base/file.h"
#include "underfoot/base/rng.h"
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

TEST(a_fonts_stream_gives_the_files_bytes_from_anywhere_and_stops_at_its_end)
{
    enum {
        PAST_ITS_TABLES = 1024,
        LONGEST = 5000,
    };
    const char *path = FONTS_DIR "/DejaVuSans.ttf";
    Bytes whole;
    assert_true(file_read(path, 8, &whole, NULL));
    SDL_RWops *stream = font_file_open(path);
    assert_int_equal(SDL_RWsize(stream), whole.size);
    Rng rng = rng_stream(1, "reads", 0);
    unsigned char taken[LONGEST];
    for (int i = 0; i < 500; i++) {
        const int at = rng_between(&rng, PAST_ITS_TABLES, (int)whole.size - LONGEST);
        const size_t size = (size_t)rng_between(&rng, 1, LONGEST);
        assert_int_equal(SDL_RWseek(stream, at, RW_SEEK_SET), at);
        assert_int_equal(SDL_RWread(stream, taken, 1, size), size);
        assert_memory_equal(taken, whole.data + at, size);
    }
    SDL_RWseek(stream, -3, RW_SEEK_END);
    assert_int_equal(SDL_RWread(stream, taken, 2, 8), 1);
    SDL_RWseek(stream, LONGEST, RW_SEEK_CUR);
    assert_int_equal(SDL_RWread(stream, taken, 1, 8), 0);
    SDL_RWclose(stream);
    free(whole.data);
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
        cmocka_unit_test(a_fonts_stream_gives_the_files_bytes_from_anywhere_and_stops_at_its_end),
    };
    return cmocka_run_group_tests(tests, open_fonts, close_fonts);
}
