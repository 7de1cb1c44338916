/* Searching a download, and choosing sprites out of what was found. */
#include "atlases.h"
#include "sheet/atlas_picture.h"
#include "support/zip_writer.h"
#include "underfoot/base/text.h"
#include "underfoot/gfx/library.h"
#include "underfoot/gfx/picture_pack.h"

static bool is_orc(const void *context, const char *name)
{
    (void)context;
    return text_same(name, "orc");
}

static Import try_import(Studio *studio, const char *name)
{
    const Library library = {SHIPPED, studio_path(studio, "user")};
    return library_import(&library, studio_path(studio, name), &(NameTests){.is_sprite = is_orc},
                          &studio->problems);
}

/* Its path is freed. */
static Import assert_imported(Studio *studio, const char *name, const char *installed, int count,
                              bool is_pack)
{
    Import import = try_import(studio, name);
    assert_no_problems(&studio->problems);
    assert_string_equal(path_name(import.path), installed);
    assert_int_equal(import.count, count);
    assert_int_equal(import.is_pack, is_pack);
    free(import.path);
    import.path = NULL;
    return import;
}

static PicturePack *open_pack(Studio *studio, const char *name)
{
    PicturePack *pack = picture_pack_open(studio_path(studio, name), SHIPPED, &studio->problems);
    assert_no_problems(&studio->problems);
    return pack;
}

static void choose(PicturePack *pack, const char *sprite, Point from, Point to)
{
    picture_pack_choose(pack, sprite, picture_pack_area(pack, from, to));
}

static void assert_file_is(Studio *studio, const char *name, const char *text)
{
    Bytes bytes;
    assert_true(file_read(studio_path(studio, name), 1, &bytes, NULL));
    assert_string_equal((const char *)bytes.data, text);
    free(bytes.data);
}

STUDIO_TEST(a_whole_set_is_found_however_deep_it_lies)
{
    studio_save_flat(studio, "get/shots/a.png", (Extent){8, 8}, 0x808080);
    studio_save_flat(studio, "get/v2/mine/sprites/orc.png", (Extent){8, 8}, 0x123456);
    assert_imported(studio, "get", "mine", 1, false);
}

STUDIO_TEST(a_zip_is_searched_as_a_folder_is)
{
    static const char SQUARE[] =
        "<svg width='8' height='8'><rect width='8' height='8' fill='#123456'/></svg>";
    free(write_zip(studio->folder, "flat.zip", (Zipped[]){{"sprites/orc.svg", .text = SQUARE}, {0}}));
    free(write_zip(studio->folder, "deep.zip", (Zipped[]){{"v2/mine/sprites/orc.svg", .text = SQUARE}, {0}}));
    assert_imported(studio, "flat.zip", "flat", 1, false);
    assert_imported(studio, "deep.zip", "mine", 1, false);
    studio_load(studio, "user/flat");
    assert_int_equal(color_of_sprite(studio->set, "orc", (Extent){1, 1}, (Point){0, 0}), 0xff123456);
}

STUDIO_TEST(glyph_sheets_are_installed_each_by_itself_and_their_previews_not_at_all)
{
    studio_save(studio, "get/data/art/one.png", &studio->sheet);
    studio_save(studio, "get/data/art/two.png", &studio->sheet);
    studio_save_atlas(studio, "get/screenshot.png", SMALL_GRID, PIXEL_BLACK);
    studio_write(studio, "get/__MACOSX/data/art/one.png", "litter");
    assert_imported(studio, "get/", "one.png", 2, false);
    studio_save(studio, "lone/font.png", &studio->sheet);
    studio_save_flat(studio, "lone/preview.png", (Extent){200, 100}, 0x808080);
    assert_imported(studio, "lone", "lone", 1, false);
}

STUDIO_TEST(atlases_make_a_pack_which_a_second_import_finds_again)
{
    studio_save_atlas(studio, "get/sprites/beasts.png", SMALL_GRID, PIXEL_CLEAR);
    studio_save(studio, "get/fallback.png", &studio->sheet);
    studio_write(studio, "get/broken.png", "not a picture");
    assert_true(assert_imported(studio, "get", "get", 2, true).is_new);
    assert_false(assert_imported(studio, "get", "get", 2, true).is_new);
    assert_true(assert_imported(studio, "get/sprites/beasts.png", "beasts", 1, true).is_new);
    studio_save_atlas(studio, "other/beasts.png", SMALL_GRID, PIXEL_MAGENTA);
    assert_imported(studio, "other/beasts.png", "beasts-2", 1, true);
}

STUDIO_TEST(a_download_with_nothing_usable_says_so)
{
    studio_write(studio, "get/readme.txt", "hello");
    assert_null(try_import(studio, "get").path);
    assert_problem(&studio->problems, "holds no sheet, font, picture");
    problems_free(&studio->problems);
    studio_write(studio, "get/art/a.png", "not a picture");
    studio_write(studio, "get/art/b.png", "nor this");
    assert_null(try_import(studio, "get").path);
    assert_problem(&studio->problems, "a.png: it is not a PNG");
    problems_free(&studio->problems);
    assert_false(folder_exists(studio_path(studio, "user")));
}

STUDIO_TEST(choices_are_written_as_an_ordinary_set_and_outlast_a_change_of_grid)
{
    studio_save_atlas(studio, "it's: #1.png", SMALL_GRID, PIXEL_CLEAR);
    assert_imported(studio, "it's: #1.png", "it's: #1", 1, true);
    PicturePack *pack = open_pack(studio, "user/it's: #1");
    choose(pack, "rat", (Point){40, 20}, (Point){40, 20});
    choose(pack, "ogre", (Point){60, 60}, (Point){40, 40});
    assert_sprite_from(picture_pack_tileset(pack), "rat", (Point){2, 1});
    picture_pack_rule(pack, (Ruling){.cell = {32, 32}});
    assert_true(picture_pack_save(pack, &studio->problems));
    picture_pack_free(pack);
    assert_file_is(studio, "user/it's: #1/tileset.yaml",
                   "glyphs: none\nsheets:\n  - {file: \"pictures/it's: #1.png\", cell: 32x32}\nsprites:\n"
                   "  - {name: rat, file: \"pictures/it's: #1.png\", pixels: [32, 16, 16, 16]}\n"
                   "  - {name: ogre, file: \"pictures/it's: #1.png\", at: [1, 1]}\n");

    pack = open_pack(studio, "user/it's: #1");
    assert_int_equal(picture_pack_find(pack, "ogre").x, 32);
    assert_true(picture_pack_forget(pack, "ogre", &studio->problems));
    assert_int_equal(tileset_source(picture_pack_tileset(pack), &(Subject){.sprite = "ogre"}),
                     SOURCE_BORROWED);
    assert_sprite_from(picture_pack_tileset(pack), "rat", (Point){2, 1});
    picture_pack_free(pack);
    assert_false(file_exists(studio_path(studio, "user/it's: #1/tileset.yaml.bak")));
}

STUDIO_TEST(with_no_grid_a_picture_is_cut_round_its_ink)
{
    studio_save_atlas(studio, "set/a.png", (SheetGrid){{16, 16}, 12, 6, 0, 2, 0}, PIXEL_CLEAR);
    studio_write(studio, "set/tileset.yaml", "glyphs: none\n");
    PicturePack *pack = open_pack(studio, "set");
    picture_pack_rule(pack, (Ruling){0});
    const Rect clicked = picture_pack_area(pack, (Point){44, 26}, (Point){44, 26});
    const Rect dragged = picture_pack_area(pack, (Point){35, 17}, (Point){52, 34});
    assert_in_range(clicked.width, 11, 16);
    assert_memory_equal(&clicked, &dragged, sizeof clicked);
    picture_pack_choose(pack, "rat", clicked);
    assert_sprite_from(picture_pack_tileset(pack), "rat", (Point){2, 1});
    picture_pack_free(pack);
}

/* Three rows of diamonds of several widths, each of which touches those beside, above and below it. */
STUDIO_TEST(pictures_that_were_packed_until_they_touch_are_told_apart)
{
    static const int RADII[] = {15, 9, 12, 7, 15, 11, 8, 14};
    Canvas atlas = studio_canvas(studio, 190, 93);
    Rect places[3 * COUNT_OF(RADII)];
    for (int i = 0, x = 0; i < COUNT_OF(places); i++) {
        const Point cell = {i % COUNT_OF(RADII), i / COUNT_OF(RADII)};
        const int radius = RADII[cell.x];
        places[i] = (Rect){x % atlas.width, cell.y * 31, 2 * radius + 1, 31};
        x += places[i].width;
        FOR_EACH_CELL (at, places[i]) {
            const Point off = point_sub(at, rect_center(places[i]));
            const bool is_inside = abs(off.x) * 15 + abs(off.y) * radius <= 15 * radius;
            *canvas_at(&atlas, at.x, at.y) = is_inside ? color_of_cell(cell) : PIXEL_CLEAR;
        }
    }
    for (int i = 0; i < COUNT_OF(places); i++) {
        const Rect found = atlas_find_picture(&atlas, rect_center(places[i]));
        /* A tip of one pixel could as well be the neighbour's. */
        assert_true(abs(found.x - places[i].x) <= 1);
        assert_true(abs(found.x + found.width - places[i].x - places[i].width) <= 1);
        assert_int_equal(found.y, places[i].y);
        assert_int_equal(found.height, places[i].height);
    }
}

STUDIO_TEST(a_mirrored_picture_stays_so_when_the_grid_changes)
{
    studio_save_atlas(studio, "set/a.png", SMALL_GRID, PIXEL_CLEAR);
    studio_write(studio, "set/tileset.yaml", "glyphs: none\n");
    PicturePack *pack = open_pack(studio, "set");
    choose(pack, "boar", (Point){0, 0}, (Point){16, 0});
    assert_false(picture_pack_mirror(pack, "rat"));
    assert_true(picture_pack_mirror(pack, "boar"));
    assert_int_equal(color_of_sprite(picture_pack_tileset(pack), "boar", (Extent){2, 1}, (Point){0, 0}),
                     color_of_cell((Point){1, 0}));
    picture_pack_rule(pack, (Ruling){.cell = {8, 8}});
    assert_true(picture_pack_save(pack, &studio->problems));
    picture_pack_free(pack);
    studio_load(studio, "set");
    assert_int_equal(color_of_sprite(studio->set, "boar", (Extent){2, 1}, (Point){0, 0}),
                     color_of_cell((Point){1, 0}));
}

STUDIO_TEST(options_that_were_written_by_hand_are_kept_and_copied)
{
    static const char BY_HAND[] =
        "# mine\n{cell: 16, glyphs: none, scaling: smooth, sprites: [{name: bat, first: 13}]}";
    studio_save_atlas(studio, "set/a.png", SMALL_GRID, PIXEL_CLEAR);
    studio_write(studio, "set/tileset.yaml", BY_HAND);
    PicturePack *pack = open_pack(studio, "set");
    choose(pack, "rat", (Point){40, 20}, (Point){40, 20});
    assert_true(picture_pack_save(pack, &studio->problems));
    studio_write(studio, "set/tileset.yaml", "# meanwhile");
    assert_true(picture_pack_save(pack, &studio->problems));
    picture_pack_free(pack);
    assert_file_is(studio, "set/tileset.yaml.bak", BY_HAND);
    assert_file_is(studio, "set/tileset.yaml.2.bak", "# meanwhile");
    studio_load(studio, "set");
    assert_sprite_from(studio->set, "bat", (Point){1, 1});
    assert_sprite_from(studio->set, "rat", (Point){2, 1});
    assert_int_equal(tileset_zoom(studio->set, 20).height, 20);
}

STUDIO_TEST(loose_pictures_are_matched_only_where_their_names_leave_no_doubt)
{
    static const char *const FILES[] = {
        "get/monsters/Giant-Crab_2.png", "get/monsters/rat.png",   "get/gui/rat.png",
        "get/weapons/bat.png",           "get/a/troll.png",        "get/b/troll.png",
        "get/monsters/ogre_mage.png",    "get/HealingDraught.png",
    };
    static const struct {
        Sought sought;
        int file;
    } CASES[] = {
        {{"crab", "giant crab", FAMILY_CREATURES}, 0}, {{"rat", "rat", FAMILY_CREATURES}, 1},
        {{"bat", "bat", FAMILY_CREATURES}, -1},        {{"troll", "troll", FAMILY_CREATURES}, -1},
        {{"ogre", "ogre", FAMILY_CREATURES}, -1},      {{"healing_draught", "draught", FAMILY_ITEMS}, 7},
    };
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        studio_save_flat(studio, FILES[i], (Extent){16, 16}, color_of_cell((Point){i, 0}));
    }
    assert_imported(studio, "get", "get", 1, true);
    PicturePack *pack = open_pack(studio, "user/get");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(picture_pack_match(pack, &CASES[i].sought), CASES[i].file >= 0);
        if (CASES[i].file >= 0) {
            assert_sprite_from(picture_pack_tileset(pack), CASES[i].sought.sprite, (Point){CASES[i].file, 0});
        }
    }
    const Rect suggested = picture_pack_suggest(pack, &CASES[4].sought);
    assert_string_equal(picture_pack_name_at(pack, rect_center(suggested)),
                        "pictures/monsters/ogre_mage.png");
    picture_pack_free(pack);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_set_is_found_however_deep_it_lies),
        cmocka_unit_test(a_zip_is_searched_as_a_folder_is),
        cmocka_unit_test(glyph_sheets_are_installed_each_by_itself_and_their_previews_not_at_all),
        cmocka_unit_test(atlases_make_a_pack_which_a_second_import_finds_again),
        cmocka_unit_test(a_download_with_nothing_usable_says_so),
        cmocka_unit_test(choices_are_written_as_an_ordinary_set_and_outlast_a_change_of_grid),
        cmocka_unit_test(with_no_grid_a_picture_is_cut_round_its_ink),
        cmocka_unit_test(pictures_that_were_packed_until_they_touch_are_told_apart),
        cmocka_unit_test(a_mirrored_picture_stays_so_when_the_grid_changes),
        cmocka_unit_test(options_that_were_written_by_hand_are_kept_and_copied),
        cmocka_unit_test(loose_pictures_are_matched_only_where_their_names_leave_no_doubt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
