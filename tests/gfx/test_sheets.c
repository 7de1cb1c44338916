#include "draw/picture.h"
#include "sheet/cp437.h"
#include "studio.h"
#include "underfoot/base/rng.h"
#include "underfoot/gfx/draw.h"

#include <string.h>

typedef struct Arrangement {
    int columns;
    int rows;
    int margin;
    int spacing;
    int (*index_of)(int glyph);
} Arrangement;

static int by_rows(int glyph)
{
    return glyph;
}

static int by_columns(int glyph)
{
    return glyph % ATLAS_SIDE * ATLAS_SIDE + glyph / ATLAS_SIDE;
}

static int by_unicode(int glyph)
{
    return glyph < ' ' ? -1 : (int)cp437_to_unicode(glyph);
}

/* Written out here, so that the test does not share the reader's table. */
static int by_tcod(int glyph)
{
    static const char SECOND_ROW[] = "@[\\]^_`{|}~";
    if (glyph < ' ' || glyph > '~') {
        return -1;
    }
    if (strchr(SECOND_ROW, glyph) != NULL) {
        return 32 + (int)(strchr(SECOND_ROW, glyph) - SECOND_ROW);
    }
    return glyph < '@' ? glyph - ' ' : glyph + 31;
}

static void save_arranged(Studio *studio, const char *name, Arrangement how)
{
    const Extent pitch = {CELL_WIDTH + how.spacing, CELL_HEIGHT + how.spacing};
    const int extra = 2 * how.margin - how.spacing;
    Canvas sheet = studio_canvas(studio, how.columns * pitch.width + extra, how.rows * pitch.height + extra);
    for (int glyph = 0; glyph < GLYPHS; glyph++) {
        const int index = how.index_of(glyph);
        const Canvas cell = cp437_cell(&studio->sheet, glyph);
        const Point at = {how.margin + index % how.columns * pitch.width,
                          how.margin + index / how.columns * pitch.height};
        if (index >= 0) {
            canvas_copy(&sheet, at, &cell);
        }
    }
    studio_save(studio, name, &sheet);
}

static void save_colored(Studio *studio, const char *name, Pixel ink, Pixel background)
{
    Canvas sheet = studio_canvas(studio, studio->sheet.width, studio->sheet.height);
    canvas_copy(&sheet, (Point){0, 0}, &studio->sheet);
    FOR_EACH_PIXEL (pixel, &sheet) {
        const bool is_art = pixel_distance(*pixel, pixel_grey(FULL, pixel_get(*pixel, ALPHA))) > 0;
        *pixel = pixel_over(is_art ? *pixel : pixel_scale(ink, pixel_get(*pixel, ALPHA)), background);
    }
    studio_save(studio, name, &sheet);
}

static const Tile *glyph_tile(Studio *studio, unsigned char glyph)
{
    tileset_zoom(studio->set, CELL_HEIGHT);
    return tileset_tile(studio->set, &(Subject){.glyph = glyph});
}

STUDIO_TEST(the_usual_layouts_are_recognised)
{
    static const struct {
        Arrangement how;
        const char *layout;
    } CASES[] = {
        {{16, 16, 0, 0, by_rows}, "rows"}, {{16, 16, 0, 0, by_columns}, "columns"},
        {{32, 8, 0, 0, by_tcod}, "tcod"},  {{16, 16, 1, 1, by_rows}, "rows"},
        {{16, 21, 0, 0, by_rows}, "rows"}, {{16, 32, 0, 0, by_rows}, "rows"},
        {{16, 20, 1, 1, by_rows}, "rows"}, {{32, 64, 0, 0, by_unicode}, "rows"},
        {{32, 8, 0, 0, by_rows}, "rows"},  {{16, 8, 0, 0, by_rows}, "rows"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        save_arranged(studio, "a.png", CASES[i].how);
        studio_assert_reads(studio, "a.png", CASES[i].layout, "alpha", 0);
    }
}

STUDIO_TEST(any_ink_on_any_background_comes_out_white_on_clear)
{
    static const struct {
        Pixel ink;
        Pixel background;
        const char *name;
    } CASES[] = {
        {PIXEL_WHITE, 0xff000005, "black"},  {0xffa8a8a8, PIXEL_BLACK, "black"},
        {0xff20e040, PIXEL_BLACK, "black"},  {PIXEL_BLACK, PIXEL_WHITE, "white"},
        {PIXEL_BLACK, PIXEL_CLEAR, "alpha"}, {0xffc0c0c0, PIXEL_MAGENTA, "magenta"},
        {0xff40c040, 0xff203050, "other"},   {PIXEL_WHITE, 0x40302010, "alpha"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        save_colored(studio, "a.png", CASES[i].ink, CASES[i].background);
        studio_assert_reads(studio, "a.png", "rows", CASES[i].name, 0);
    }
}

STUDIO_TEST(edges_that_were_smoothed_onto_a_colour_keep_no_fringe)
{
    Canvas cell = cp437_cell(&studio->sheet, 'A');
    *canvas_at(&cell, 0, 1) = pixel_grey(FULL, 64);
    *canvas_at(&cell, 0, 2) = pixel_grey(FULL, 160);
    save_colored(studio, "a.png", PIXEL_WHITE, PIXEL_MAGENTA);
    studio_assert_reads(studio, "a.png", "rows", "magenta", 1);
    save_colored(studio, "a.png", PIXEL_WHITE, 0xff204080);
    studio_assert_reads(studio, "a.png", "rows", "other", 3);
}

STUDIO_TEST(the_first_pixel_is_not_taken_for_the_background)
{
    draw_fill(&studio->sheet, (Rect){0, 0, CELL_WIDTH, CELL_HEIGHT}, 0xff00ff, FULL);
    save_colored(studio, "a.png", PIXEL_WHITE, PIXEL_BLACK);
    studio_assert_reads(studio, "a.png", "rows", "black", 0);
}

STUDIO_TEST(art_keeps_its_colours_except_in_a_dwarf_fortress_sheet)
{
    Canvas goblin = cp437_cell(&studio->sheet, 'g');
    Canvas wall = cp437_cell(&studio->sheet, '#');
    draw_fill(&goblin, (Rect){2, 2, 8, 12}, 0x208030, FULL);
    draw_fill(&wall, wall.clip, 0x606060, FULL);
    static const Pixel BACKGROUNDS[] = {PIXEL_CLEAR, PIXEL_BLACK, PIXEL_MAGENTA};
    for (int i = 0; i < COUNT_OF(BACKGROUNDS); i++) {
        save_colored(studio, "a.png", PIXEL_WHITE, BACKGROUNDS[i]);
        studio_load(studio, "a.png");
        assert_true(glyph_tile(studio, 'h')->is_tintable);
        assert_int_equal(glyph_tile(studio, 'g')->is_tintable, BACKGROUNDS[i] == PIXEL_MAGENTA);
        assert_int_equal(*canvas_at(&glyph_tile(studio, 'g')->picture, 5, 5), 0xff208030);
        assert_int_equal(glyph_tile(studio, '#')->is_tintable, BACKGROUNDS[i] != PIXEL_CLEAR);
    }
}

STUDIO_TEST(a_missing_glyph_comes_from_a_shipped_sheet)
{
    const Canvas brace = cp437_cell(&studio->sheet, '{');
    FOR_EACH_PIXEL (pixel, &brace) {
        *pixel = PIXEL_CLEAR;
    }
    studio_save(studio, "a.png", &studio->sheet);
    studio_load(studio, "a.png");
    assert_in_range(glyph_tile(studio, '{')->ink.height, CELL_HEIGHT / 2, CELL_HEIGHT);
    assert_int_equal(glyph_tile(studio, ' ')->ink.height, 0);
}

STUDIO_TEST(a_refusal_gives_the_lines_that_describe_the_sheet)
{
    static const char LINES[] = "{cell: 12x16, columns: 32, margin: 8, spacing: 0, layout: rows}";
    save_arranged(studio, "set/a.png", (Arrangement){32, 8, 8, 0, by_rows});
    studio_assert_refused(studio, "set/a.png", LINES);
    studio_write(studio, "set/tileset.yaml", LINES);
    studio_assert_reads(studio, "set", "rows", "alpha", 0);
}

STUDIO_TEST(a_picture_that_is_no_font_is_refused)
{
    Canvas picture = studio_canvas(studio, 256, 256);
    draw_disc(&picture, (Point){128, 128}, 100, 0x3080f0, FULL);
    studio_save(studio, "a.png", &picture);
    studio_assert_refused(studio, "a.png", "not a CP437 sheet");
    studio_save_flat(studio, "dot.png", (Extent){1, 1}, 0xffffff);
    studio_assert_refused(studio, "dot.png", "not a CP437 sheet");
}

/* The stripes run on from cell to cell, so no two cells have them in the same place. */
static void save_hatched(Studio *studio, const char *name, Pixel stripe, Pixel between)
{
    Canvas sheet = studio_canvas(studio, studio->sheet.width, studio->sheet.height);
    FOR_EACH_CELL (at, sheet.clip) {
        *canvas_at(&sheet, at.x, at.y) =
            pixel_over(*canvas_at(&studio->sheet, at.x, at.y), (at.x + at.y) % 5 < 2 ? stripe : between);
    }
    studio_save(studio, name, &sheet);
}

STUDIO_TEST(a_hatched_wash_over_every_cell_is_lifted)
{
    static const struct {
        Pixel stripe;
        Pixel between;
        const char *background;
    } CASES[] = {
        {0x18181818, PIXEL_CLEAR, "alpha"}, {0x50505050, PIXEL_CLEAR, "alpha"},
        {0x70000000, 0x20000000, "alpha"},  {0xff303030, PIXEL_CLEAR, "alpha"},
        {0xff404048, PIXEL_BLACK, "black"}, {0xff282828, PIXEL_MAGENTA, "magenta"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        save_hatched(studio, "a.png", CASES[i].stripe, CASES[i].between);
        studio_assert_reads(studio, "a.png", "rows", CASES[i].background, 0);
    }
}

/* Every cell but that of the space has a picture that keeps clear of its edges, as a letter does. */
STUDIO_TEST(an_atlas_is_not_taken_for_a_glyph_sheet)
{
    Rng rng = rng_stream(1, "atlas", 0);
    for (int round = 0; round < 40; round++) {
        Canvas atlas = studio_canvas(studio, ATLAS_SIDE * 12, ATLAS_SIDE * 12);
        for (int glyph = 0; glyph < GLYPHS; glyph++) {
            Canvas cell = cp437_cell(&atlas, glyph);
            const Color color = round % 2 == 0 ? 0xffffff : (Color)rng_between(&rng, 0x404040, 0xffffff);
            const Point center = {rng_between(&rng, 5, 7), rng_between(&rng, 5, 7)};
            draw_disc(&cell, center, rng_between(&rng, 2, 4), color, glyph == ' ' ? 0 : FULL);
        }
        studio_save(studio, "set/a.png", &atlas);
        studio_assert_refused(studio, "set/a.png", "not a CP437 sheet");
    }
    studio_write(studio, "set/tileset.yaml", "layout: rows");
    studio_load(studio, "set");
}

STUDIO_TEST(the_options_override_each_guess)
{
    studio_save_flat(studio, "set/a preview.png", (Extent){64, 64}, 0x808080);
    save_colored(studio, "set/sheet.png", 0xff808080, 0xff102030);
    studio_write(studio, "set/Tileset.YAML",
                 "\xef\xbb\xbfLayout: Rows\r\nbackground: \"#102030\"\r\nscaling: smooth\r\n");
    studio_assert_reads(studio, "set", "rows", "other", 0);
    studio_load(studio, "set");
    assert_int_equal(tileset_zoom(studio->set, 20).height, 20);
    studio_write(studio, "set/Tileset.YAML", "background: alpha\ncell: 12x16\ntint: none");
    studio_load(studio, "set");
    assert_false(glyph_tile(studio, 'A')->is_tintable);
    assert_int_equal(glyph_tile(studio, 'A')->picture.pixels[0], 0xff102030);
}

STUDIO_TEST(mistakes_in_the_options_are_named)
{
    static const char *const CASES[][2] = {
        {"\ncell: big", "tileset.yaml:2: cell: expected a size"},
        {"larg: plus", "did you mean 'large'?"},
        {"background: other", "give the colour itself"},
        {"cell: 500x500", "do not fit"},
        {"cell: 12x16\ncolumns: 17", "do not fit"},
        {"sprites: [{name: ogre, first: 254, size: 2x2}]", "needs cells 254 to 257"},
    };
    studio_save(studio, "set/a.png", &studio->sheet);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        studio_write(studio, "set/tileset.yaml", CASES[i][0]);
        studio_assert_refused(studio, "set", CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_layouts_are_recognised),
        cmocka_unit_test(any_ink_on_any_background_comes_out_white_on_clear),
        cmocka_unit_test(edges_that_were_smoothed_onto_a_colour_keep_no_fringe),
        cmocka_unit_test(the_first_pixel_is_not_taken_for_the_background),
        cmocka_unit_test(art_keeps_its_colours_except_in_a_dwarf_fortress_sheet),
        cmocka_unit_test(a_missing_glyph_comes_from_a_shipped_sheet),
        cmocka_unit_test(a_refusal_gives_the_lines_that_describe_the_sheet),
        cmocka_unit_test(a_picture_that_is_no_font_is_refused),
        cmocka_unit_test(a_hatched_wash_over_every_cell_is_lifted),
        cmocka_unit_test(an_atlas_is_not_taken_for_a_glyph_sheet),
        cmocka_unit_test(the_options_override_each_guess),
        cmocka_unit_test(mistakes_in_the_options_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
