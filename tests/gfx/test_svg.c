/* SVG sprites that would be slow to draw, or that would not look as their artists saw them. */
#include "studio.h"
#include "svg/svg.h"
#include "tileset/set_files.h"
#include "underfoot/base/rng.h"
#include "underfoot/base/text.h"

#include <string.h>

#define SQUARE "<rect width='64' height='64' fill='#fff'/>"

/* Each ? in `repeated` becomes a random coordinate. */
typedef struct Recipe {
    const char *before;
    const char *repeated;
    int times;
    const char *after;
} Recipe;

static void write_svg(Studio *studio, Recipe recipe)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    Rng rng = rng_stream(1, "svg", 0);
    fprintf(out, "<svg viewBox='0 0 64 64'>\n%s", recipe.before);
    for (int i = 0; i < recipe.times; i++) {
        for (const char *c = recipe.repeated; *c != '\0'; c++) {
            if (*c == '?') {
                fprintf(out, "%.2f", rng_below(&rng, 6400) / 100.0);
            } else {
                fputc(*c, out);
            }
        }
    }
    fprintf(out, "%s</svg>", recipe.after != NULL ? recipe.after : "");
    fclose(out);
    studio_write(studio, "set/sprites/hero.svg", text);
    free(text);
}

STUDIO_TEST(what_would_be_slow_to_draw_is_refused)
{
    static const Recipe COSTLY[] = {
        {"<path d='M0 0", " L? ?", 60000, "'/>"},
        {"<polygon points='", " ?,?", 60000, "'/>"},
        {"<path transform='scale(1 .01)' d='M0 0", " ? ?", 60000, "'/>"},
        {"<path fill='none' stroke='red' d='M0 0", "C? ? ? ? ? ?", 3000, "'/>"},
        {"<path d='M0 0", "A9 9 0 11? ?", 10000, "'/>"},
        {"", SQUARE, 20000, ""},
        {"", "<circle cx='?' cy='?' r='30' opacity='.1'/>", 20000, ""},
        {"<path d='M0 0L64 64' stroke='red' stroke-dasharray='.00001'/>", "", 0, ""},
        {"<g style='stroke: red; stroke-dasharray: 1'><line x2='1e9'/></g>", "", 0, ""},
        {"<style>.a{stroke:red;stroke-dasharray:.00001}</style><line class='a' x2='64'/>", "", 0, ""},
        {"<style>.a{class:a}</style><line class='a' x2='64'/>", "", 0, ""},
        {"<path stroke='red' stroke-width='1e6' stroke-linejoin='round' d='M0 0", " ? ?", 500, "'/>"},
        {"<linearGradient id='a'>", "<stop offset='?%'/>", 100000, "</linearGradient>"},
    };
    for (int i = 0; i < COUNT_OF(COSTLY); i++) {
        write_svg(studio, COSTLY[i]);
        studio_assert_refused(studio, "set", "hero.svg:2: the picture is too intricate");
    }
}

STUDIO_TEST(detailed_art_loads_with_no_warning)
{
    static const Recipe FINE[] = {
        {"", "<path transform='translate(? ?)' d='m0 0c1-2 3-2 4 0s-1 3-2 3a1 1 0 01-2-3z' fill='#a33'/>",
         5000, ""},
        {"<path d='", "M? ?l.3.1.2.4-.4.2z", 5000, "'/>"},
        {"", "<circle cx='?' cy='?' r='20' fill='none' stroke='red' stroke-dasharray='.1 2'/>", 50, ""},
        {"<!-- no <text> here --><defs><linearGradient id='a'><stop "
         "stop-color='rgb(1,2,3)'/></linearGradient>"
         "<clipPath id='unused'><use href='#a'/></clipPath><style>.b,.c{fill:url(#a)}</style></defs>"
         "<g style='visibility:visible;marker:none'><rect class='c' width='9' height='9' "
         "stroke='url(#a)'/></g>",
         "", 0, ""},
    };
    for (int i = 0; i < COUNT_OF(FINE); i++) {
        write_svg(studio, FINE[i]);
        studio_load(studio, "set");
        assert_int_equal(studio->problems.warnings.count, 0);
    }
}

STUDIO_TEST(a_costly_picture_is_drawn_small_but_still_fills_its_cells)
{
    write_svg(studio, (Recipe){"", SQUARE, 200, ""});
    Bytes bytes;
    assert_true(file_read(studio_path(studio, "set/sprites/hero.svg"), 1, &bytes, NULL));
    const Svg svg = svg_open("hero.svg", bytes, NULL);
    assert_in_range(svg.most_side, 256, 512);
    free(svg.text.data);
    studio_load(studio, "set");
    const Tile *icon = tileset_icon(studio->set, &(Subject){.sprite = "hero"}, (Extent){1024, 1024});
    assert_int_equal(icon->ink.width, 1024);
}

STUDIO_TEST(what_cannot_be_drawn_is_warned_of)
{
    static const char *const CASES[][2] = {
        {"<image width='64' height='64' href='data:image/png;base64,AAAA'/>", "it draws nothing"},
        {"<rect width='64' height='64' opacity='0'/>", "hero.svg: warning: the sprite 'hero' is blank"},
        {"<rect x='99' width='9' height='9'/>", "it draws nothing"},
        {"<path d='M0 0L64 64'/>", "it draws nothing"},
        {SQUARE "\n<use href='#a'/><text>A</text><use href='#b'/>",
         "hero.svg:3: warning: the game ignores <use>, <text>;"},
        {"<g clip-path='url(#a)' style='filter: blur(2)'>" SQUARE "</g>", "ignores clip-path, filter;"},
        {"<rect width='9' height='9' fill='brown'/>", "the colour 'brown'"},
        {"<rect width='9' height='9' style='fill:rgba(1,2,3,.5)'/>", "the colour 'rgba(1,2,3,.5)'"},
        {SQUARE "<rect width='9' height='9' fill='url(#a)'/><linearGradient id='a'/>",
         "url(#a) with no such gradient"},
        {"<style>rect { fill: red }</style>" SQUARE, "the selector 'rect'"},
        {"<style><![CDATA[ .a { fill: red } ]]></style>" SQUARE, "a <style> in CDATA"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        write_svg(studio, (Recipe){.before = CASES[i][0]});
        studio_load(studio, "set");
        assert_warning(&studio->problems, CASES[i][1]);
        problems_free(&studio->problems);
    }
}

STUDIO_TEST(a_blank_bitmap_or_cell_is_warned_of)
{
    const Canvas clear = studio_canvas(studio, 8, 8);
    studio_save(studio, "set/sprites/hero.png", &clear);
    studio_save(studio, "set/sheet.png", &studio->sheet);
    studio_write(studio, "set/tileset.yaml", "sprites:\n- {name: rat, first: 65}\n- {name: ogre, first: 32}");
    studio_load(studio, "set");
    assert_warning(&studio->problems, "hero.png: warning: the sprite 'hero' is blank");
    assert_warning(&studio->problems, "tileset.yaml:3: warning: the sprite 'ogre' is blank");
    assert_int_equal(studio->problems.warnings.count, 2);
}

/* The default set is spared the trial drawing at each start, so it gets one here. */
TEST(every_shipped_sprite_draws_something_and_is_sharp_at_any_zoom)
{
    SetFiles files = set_files_list(SHIPPED "/" TILESET_DEFAULT, NULL);
    const Paths paths = files.parts[PART_SPRITES];
    Problems problems = {0};
    for (int i = 0; i < paths.count; i++) {
        Bytes bytes;
        assert_true(file_read(paths.items[i], 1, &bytes, &problems));
        const Svg svg = svg_open(paths.items[i], bytes, &problems);
        assert_no_problems(&problems);
        assert_false(svg_is_blank(&svg));
        assert_in_range(svg.most_side, 5 * CELL_MAX_HEIGHT, INT16_MAX);
        free(svg.text.data);
    }
    assert_int_equal(problems.warnings.count, 0);
    set_files_free(&files);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_would_be_slow_to_draw_is_refused),
        cmocka_unit_test(detailed_art_loads_with_no_warning),
        cmocka_unit_test(a_costly_picture_is_drawn_small_but_still_fills_its_cells),
        cmocka_unit_test(what_cannot_be_drawn_is_warned_of),
        cmocka_unit_test(a_blank_bitmap_or_cell_is_warned_of),
        cmocka_unit_test(every_shipped_sprite_draws_something_and_is_sharp_at_any_zoom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
