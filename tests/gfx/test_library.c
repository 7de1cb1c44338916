#include "studio.h"
#include "tileset/set_files.h"
#include "underfoot/gfx/library.h"

#include <string.h>

static Library library_in(Studio *studio)
{
    return (Library){SHIPPED, studio_path(studio, "user")};
}

static void assert_path_named(char *path, const char *name)
{
    assert_non_null(path);
    assert_string_equal(path_name(path), name);
    free(path);
}

static bool is_any(const void *context, const char *name)
{
    (void)context;
    return name != NULL;
}

static char *install(Studio *studio, const char *name)
{
    const Library library = library_in(studio);
    const NameTests tests = {.is_sprite = is_any};
    return library_import(&library, studio_path(studio, name), &tests, &studio->problems).path;
}

STUDIO_TEST(the_default_is_listed_first_and_documents_not_at_all)
{
    const Library library = {studio_path(studio, "shipped"), studio_path(studio, "user")};
    static const char *const FILES[] = {"shipped/illustrated/tileset.yaml",
                                        "shipped/b.png",
                                        "shipped/README.md",
                                        "user/C",
                                        "user/a.png",
                                        "user/b.png"};
    static const char *const LISTED[] = {"shipped/illustrated", "user/a.png", "user/b.png", "user/C"};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        studio_write(studio, FILES[i], "");
    }
    Paths sets = library_list(&library);
    assert_int_equal(sets.count, COUNT_OF(LISTED));
    for (int i = 0; i < COUNT_OF(LISTED); i++) {
        assert_string_equal(sets.items[i], studio_path(studio, LISTED[i]));
    }
    paths_free(&sets);
}

STUDIO_TEST(a_set_is_found_by_name_or_path)
{
    const Library library = library_in(studio);
    Problems *problems = &studio->problems;
    studio_write(studio, "user/Runes.png", "");
    studio_write(studio, "user/terminal.png", "");
    assert_path_named(library_find(&library, "runes", problems), "Runes.png");
    assert_path_named(library_find(&library, "Terminal", problems), "terminal");
    assert_path_named(library_find(&library, "terminal.png", problems), "terminal.png");
    assert_path_named(library_find(&library, SHIPPED "/square/", problems), "square");
    assert_null(library_find(&library, "sqare", problems));
    assert_problem(problems, "did you mean 'square'?");
    problems_free(problems);
}

STUDIO_TEST(the_stamp_changes_with_any_file_of_a_set)
{
    static const char *const FILES[] = {"user/a.png", "user/a.png", "user/b/tileset.yaml",
                                        "user/b/sprites/c.svg", "user/b/sprites/c.svg"};
    const Library library = library_in(studio);
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        const uint64_t before = library_stamp(&library);
        assert_true(library_stamp(&library) == before);
        studio_write(studio, FILES[i], &"different"[i]);
        assert_true(library_stamp(&library) != before);
    }
}

STUDIO_TEST(installing_overwrites_nothing_and_copies_nothing_twice)
{
    studio_write(studio, "user/a.png", "mine");
    const uint64_t stamp = file_stamp(studio_path(studio, "user/a.png"));
    studio_save(studio, "a.png", &studio->sheet);
    assert_path_named(install(studio, "a.png"), "a-2.png");
    assert_path_named(install(studio, "a.png"), "a-2.png");
    assert_true(file_stamp(studio_path(studio, "user/a.png")) == stamp);
    studio_assert_reads(studio, "user/a-2.png", "rows", "alpha", 0);
}

STUDIO_TEST(a_folder_is_installed_without_hiding_a_shipped_set)
{
    studio_save_flat(studio, "square/sprites/orc.png", (Extent){8, 8}, 0x123456);
    assert_path_named(install(studio, "square/"), "square-2");
    studio_load(studio, "user/square-2");
    assert_int_equal(tileset_tile(studio->set, &(Subject){.sprite = "orc"})->picture.pixels[0], 0xff123456);
}

STUDIO_TEST(what_does_not_read_is_not_installed)
{
    studio_write(studio, "a.png", "not a picture");
    assert_null(install(studio, "a.png"));
    assert_problem(&studio->problems, "a.png: it is not a PNG");
    assert_false(folder_exists(studio_path(studio, "user")));
    problems_free(&studio->problems);
}

STUDIO_TEST(a_template_loads_and_is_never_overwritten)
{
    const Subject subjects[] = {
        {.sprite = "ogre", .glyph = 'O', .shape = shape_rectangle(2, 2)},
        {.sprite = "wall", .look = "cellar", .sides = 1U << EAST | 1U << WEST, .glyph = '#'},
    };
    const char *folder = studio_path(studio, "mine");
    assert_true(authoring_export(folder, SHIPPED, subjects, COUNT_OF(subjects), &studio->problems));
    assert_true(file_exists(studio_path(studio, "mine/sprites/cellar-wall-ew.png")));
    studio_load(studio, "mine");
    Tileset *original = tileset_load(SHIPPED "/" TILESET_DEFAULT, SHIPPED, &studio->problems);
    tileset_zoom(original, 64);
    tileset_zoom(studio->set, 64);
    assert_pictures_near(&tileset_tile(studio->set, subjects)->picture,
                         &tileset_tile(original, subjects)->picture, 1);
    tileset_free(original);
    assert_false(authoring_export(folder, SHIPPED, subjects, 1, &studio->problems));
    assert_problem(&studio->problems, "not empty");
    problems_free(&studio->problems);
}

STUDIO_TEST(every_shipped_sprite_draws)
{
    studio->set = tileset_load(SHIPPED "/" TILESET_DEFAULT, SHIPPED, &studio->problems);
    SetFiles listed = set_files_list(SHIPPED "/" TILESET_DEFAULT, NULL);
    const Paths files = listed.parts[PART_SPRITES];
    assert_true(files.count > 0);
    for (int i = 0; i < files.count; i++) {
        *strrchr(files.items[i], '.') = '\0';
        const Tile *icon =
            tileset_icon(studio->set, &(Subject){.sprite = path_name(files.items[i])}, (Extent){16, 16});
        if (icon->is_glyph || icon->ink.width == 0) {
            fail_msg("%s draws nothing", files.items[i]);
        }
    }
    set_files_free(&listed);
}

static void load_as_default(Studio *studio)
{
    studio->set = tileset_load(studio_path(studio, TILESET_DEFAULT), studio->folder, &studio->problems);
    assert_no_problems(&studio->problems);
}

/* Returns whether it is drawn as a glyph. */
static bool draw_and_assert_one_problem(Studio *studio, const char *sprite, const char *cause)
{
    const Subject subject = {.sprite = sprite, .glyph = 'O'};
    const bool is_glyph = tileset_figure(studio->set, &subject)->is_glyph;
    assert_int_equal(tileset_tile(studio->set, &subject)->is_glyph, is_glyph);
    assert_int_equal(tileset_icon(studio->set, &subject, (Extent){16, 16})->is_glyph, is_glyph);
    Problems problems = tileset_take_problems(studio->set);
    assert_int_equal(problems.count, 1);
    assert_problem(&problems, cause);
    problems_free(&problems);
    return is_glyph;
}

STUDIO_TEST(a_default_sprite_that_fails_when_first_needed_is_reported_once_and_drawn_somehow)
{
    static const char SQUARE[] = "<svg viewBox='0 0 8 8'><rect width='8' height='8'/></svg>";
    studio_save(studio, "square/sheet.png", &studio->sheet);
    studio_write(studio, TILESET_DEFAULT "/sprites/gone.svg", SQUARE);
    studio_write(studio, TILESET_DEFAULT "/sprites/torn.svg", SQUARE);
    studio_write(studio, TILESET_DEFAULT "/sprites/lame.svg", SQUARE);
    studio_write(studio, TILESET_DEFAULT "/sprites/lame.rig.yaml", "peices: {}");
    studio_write(studio, TILESET_DEFAULT "/sprites/bald.svg", SQUARE);
    studio_write(studio, TILESET_DEFAULT "/sprites/bald.rig.yaml", "pieces: {hair: {}}");
    studio_write(studio, TILESET_DEFAULT "/sprites/bald.hair.png", "not a picture");
    load_as_default(studio);
    assert_true(file_remove(studio_path(studio, TILESET_DEFAULT "/sprites/gone.svg"), NULL));
    studio_write(studio, TILESET_DEFAULT "/sprites/torn.svg", "not a picture");
    assert_true(draw_and_assert_one_problem(studio, "gone", "gone.svg: cannot read it"));
    assert_true(draw_and_assert_one_problem(studio, "torn", "torn.svg: it is not a PNG"));
    assert_false(draw_and_assert_one_problem(studio, "lame", "lame.rig.yaml:1:"));
    assert_false(draw_and_assert_one_problem(studio, "bald", "bald.hair.png: it is not a PNG"));
}

STUDIO_TEST(the_default_set_is_checked_whole_on_demand)
{
    studio_write(studio, TILESET_DEFAULT "/sprites/torn.svg", "not a picture");
    load_as_default(studio);
    assert_false(tileset_check_default(studio->set, &studio->problems));
    assert_problem(&studio->problems, "torn.svg: it is not a PNG");
    problems_free(&studio->problems);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_is_listed_first_and_documents_not_at_all),
        cmocka_unit_test(a_set_is_found_by_name_or_path),
        cmocka_unit_test(the_stamp_changes_with_any_file_of_a_set),
        cmocka_unit_test(installing_overwrites_nothing_and_copies_nothing_twice),
        cmocka_unit_test(a_folder_is_installed_without_hiding_a_shipped_set),
        cmocka_unit_test(what_does_not_read_is_not_installed),
        cmocka_unit_test(a_template_loads_and_is_never_overwritten),
        cmocka_unit_test(every_shipped_sprite_draws),
        cmocka_unit_test(a_default_sprite_that_fails_when_first_needed_is_reported_once_and_drawn_somehow),
        cmocka_unit_test(the_default_set_is_checked_whole_on_demand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
