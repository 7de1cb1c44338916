/* Sheets of pictures: their grids, and the sprites that tileset.yaml takes from them. */
#include "atlases.h"
#include "sheet/atlas.h"
#include "underfoot/base/text.h"

static Source source_of(Studio *studio, const char *sprite)
{
    return tileset_source(studio->set, &(Subject){.sprite = sprite});
}

STUDIO_TEST(the_grid_and_the_background_are_guessed)
{
    static const struct {
        SheetGrid grid;
        Pixel background;
    } CASES[] = {
        {{{16, 16}, 12, 6, 0, 0, 0}, PIXEL_CLEAR},  {{{32, 32}, 8, 4, 0, 0, 0}, PIXEL_MAGENTA},
        {{{16, 24}, 12, 6, 0, 0, 0}, PIXEL_BLACK},  {{{16, 16}, 12, 6, 0, 1, 0}, PIXEL_CLEAR},
        {{{24, 24}, 9, 5, 2, 2, 0}, PIXEL_MAGENTA},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Atlas atlas;
        studio_save_atlas(studio, "a.png", CASES[i].grid, CASES[i].background);
        assert_true(atlas_load(&atlas, studio_path(studio, "a.png"), &(AtlasOptions){0}, &studio->problems));
        assert_memory_equal(&atlas.grid, &CASES[i].grid, sizeof atlas.grid);
        assert_int_equal(atlas.picture.pixels[0], PIXEL_CLEAR);
        atlas_free(&atlas);
    }
}

STUDIO_TEST(sprites_come_from_several_sheets_and_the_rest_keep_their_defaults)
{
    studio_save_atlas(studio, "set/beasts.png", SMALL_GRID, PIXEL_CLEAR);
    studio_save_atlas(studio, "set/More/Items.png", (SheetGrid){{16, 16}, 8, 8, 3, 5, 0}, PIXEL_MAGENTA);
    studio_save_flat(studio, "set/More/one.png", (Extent){16, 16}, 0x123456);
    studio_save_flat(studio, "set/preview.png", (Extent){300, 200}, 0x808080);
    studio_write(
        studio, "set/tileset.yaml",
        "sheets:\r\n- {file: beasts.png}\r\n- {file: more\\items.PNG, cell: 16, margin: 3, spacing: 5}\r\n"
        "sprites:\r\n- {name: rat, at: [11, 5]}\r\n"
        "- {name: ogre, file: ./More/Items.png, at: [2, 3], size: 2x2}\r\n"
        "- {name: bat, file: beasts.png, first: 13}\r\n"
        "- {name: orc, file: beasts.png, pixels: [32, 16, 16, 16]}\r\n"
        "- {name: spear, file: More/one.png}\r\n");
    studio_load(studio, "set");
    assert_sprite_from(studio->set, "rat", (Point){11, 5});
    assert_sprite_from(studio->set, "bat", (Point){1, 1});
    assert_sprite_from(studio->set, "orc", (Point){2, 1});
    assert_int_equal(color_of_sprite(studio->set, "ogre", (Extent){2, 2}, (Point){1, 1}),
                     color_of_cell((Point){3, 4}));
    assert_int_equal(color_of_sprite(studio->set, "spear", (Extent){1, 1}, (Point){0, 0}), 0xff123456);
    assert_int_equal(source_of(studio, "goblin"), SOURCE_BORROWED);
    assert_int_equal(tileset_zoom(studio->set, 44).height, 48);
}

STUDIO_TEST(a_sheet_with_no_glyphs_is_not_read_for_any)
{
    static const char *const OPTIONS[] = {"cell: 16\nglyphs: none\nsprites: [{name: rat, first: 14}]",
                                          "cell: 16\nsprites: [{name: rat, at: [2, 1]}]",
                                          "sprites: [{name: rat, at: [2, 1]}]"};
    studio_save_atlas(studio, "set/sheet.png", SMALL_GRID, PIXEL_CLEAR);
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        studio_write(studio, "set/tileset.yaml", OPTIONS[i]);
        studio_load(studio, "set");
        assert_sprite_from(studio->set, "rat", (Point){2, 1});
        assert_int_equal(source_of(studio, "goblin"), SOURCE_BORROWED);
    }
}

STUDIO_TEST(glyphs_stand_in_for_the_rest_if_there_is_a_glyph_sheet_too)
{
    studio_save_atlas(studio, "set/beasts.png", SMALL_GRID, PIXEL_CLEAR);
    studio_save(studio, "set/font.png", &studio->sheet);
    studio_write(studio, "set/tileset.yaml", "sprites: [{name: rat, file: beasts.png, at: [2, 1]}]");
    studio_load(studio, "set");
    assert_sprite_from(studio->set, "rat", (Point){2, 1});
    assert_int_equal(source_of(studio, "goblin"), SOURCE_NONE);
}

STUDIO_TEST(mistakes_are_named_with_their_line)
{
    static const char *const CASES[][2] = {
        {"- {name: rat, at: [11, 5], size: 2x1}", "yaml:3: the sprite 'rat' reaches column 12 and row 5"},
        {"- {name: rat, pixels: [190, 0, 8, 8]}", "yaml:3: the sprite 'rat' reaches outside its sheet"},
        {"- {name: rat, at: [1]}", "yaml:3: at: expected [column, row]"},
        {"- {name: rat, pixels: [0, 0, 0, 8]}", "yaml:3: pixels: expected [x, y, width, height]"},
        {"- {name: rat, at: [1, 1], first: 2}", "yaml:3: give one of"},
        {"- {name: rat}", "yaml:3: give one of"},
        {"- {name: rat, file: beasts.png, size: 2x2}", "yaml:3: 'size' counts cells"},
        {"- {name: rat, file: beast.png}",
         "yaml:3: the set has no image 'beast.png'; did you mean 'beasts.png'?"},
        {"- {name: rat, file: ../outside.png}", "yaml:3: the set has no image '../outside.png'"},
    };
    studio_save_atlas(studio, "set/beasts.png", SMALL_GRID, PIXEL_CLEAR);
    studio_save_flat(studio, "outside.png", (Extent){16, 16}, 0x123456);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char text[200];
        text_print(text, sizeof text, "glyphs: none\nsprites:\n%s", CASES[i][0]);
        studio_write(studio, "set/tileset.yaml", text);
        studio_assert_refused(studio, "set", CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_grid_and_the_background_are_guessed),
        cmocka_unit_test(sprites_come_from_several_sheets_and_the_rest_keep_their_defaults),
        cmocka_unit_test(a_sheet_with_no_glyphs_is_not_read_for_any),
        cmocka_unit_test(glyphs_stand_in_for_the_rest_if_there_is_a_glyph_sheet_too),
        cmocka_unit_test(mistakes_are_named_with_their_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
