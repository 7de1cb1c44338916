#include "support/test.h"
#include "support/zip_writer.h"

#include "underfoot/store/autosave.h"
#include "underfoot/store/mod_library.h"
#include "underfoot/store/scores.h"

typedef struct Shelf {
    char *data;
    char *mods;
    ModLibrary library;
    Content *content;
    Problems problems;
} Shelf;

static int open_shelf(void **state)
{
    Shelf *shelf = *state = NEW(Shelf, 1);
    shelf->data = scratch_folder("mod_library");
    shelf->mods = path_join(shelf->data, "mods");
    shelf->library = (ModLibrary){.assets = ASSETS_DIR, .data = shelf->data};
    return 0;
}

static int close_shelf(void **state)
{
    Shelf *shelf = *state;
    content_free(shelf->content);
    mod_library_free(&shelf->library);
    problems_free(&shelf->problems);
    free(shelf->mods);
    free(shelf->data);
    free(shelf);
    return 0;
}

static void put_mod(const Shelf *shelf, const char *name, const char *yaml)
{
    char *folder = text_format("%s/%s/content", shelf->mods, name);
    assert_true(folder_make(folder, NULL));
    write_text_file(folder, "all.yaml", yaml);
    free(folder);
}

static void load(Shelf *shelf)
{
    content_free(shelf->content);
    problems_free(&shelf->problems);
    mod_library_scan(&shelf->library, &shelf->problems);
    shelf->content = mod_library_load(&shelf->library, &shelf->problems);
    assert_non_null(shelf->content);
}

static void assert_loaded(const Shelf *shelf, const char *expected)
{
    char names[128] = "";
    const Mods *mods = content_mods(shelf->content);
    for (int i = 0; i < mods->count; i++) {
        text_append(names, sizeof names, "%s%s", i > 0 ? " " : "", mods->items[i]->name);
    }
    assert_string_equal(names, expected);
}

static const CreatureDef *creature(const Shelf *shelf, const char *id)
{
    return content_find(shelf->content, SECTION_CREATURES, id);
}

TEST(a_later_mod_wins_and_both_are_named)
{
    Shelf *shelf = *state;
    put_mod(shelf, "a", "creatures:\n  ogre: {extends: ogre, health: 50, sight: 3}");
    put_mod(shelf, "b", "creatures:\n  ogre: {extends: ogre, health: 60, sight: 3}");
    put_mod(shelf, "c", "creatures:\n  ogre: {extends: ogre, health+: 1}");
    load(shelf);
    assert_int_equal(creature(shelf, "ogre")->health, 61);
    assert_warning(&shelf->problems,
                   "b/content/all.yaml:2: warning: 'b' clashes with 'a' over creatures.ogre.health");
    assert_int_equal(shelf->problems.warnings.count, 1);
    assert_int_equal(shelf->library.entries.items[0].problems.warnings.count, 1);

    write_text_file(shelf->data, "mods.yaml", "mods: [{file: B, on: true}, {file: c, on: false}]");
    load(shelf);
    assert_loaded(shelf, "b a");
    assert_int_equal(creature(shelf, "ogre")->health, 50);
}

TEST(a_broken_mod_is_left_out_with_all_that_needs_it)
{
    Shelf *shelf = *state;
    put_mod(shelf, "a", "creatures:\n  pixie: {glyph: i, helth: 2}");
    put_mod(shelf, "b", "creatures:\n  elder_pixie: {extends: pixie}");
    put_mod(shelf, "c", "creatures:\n  calf: {extends: yak}");
    put_mod(shelf, "d", "creatures:\n  yak: {glyph: y, health: 2}");
    put_mod(shelf, "e", "creatures: [");
    load(shelf);
    assert_loaded(shelf, "c d");
    assert_problem(&shelf->library.entries.items[0].problems, "a/content/all.yaml:2: ");
    assert_problem(&shelf->library.entries.items[1].problems, "b/content/all.yaml:2: extends");
    assert_problem(&shelf->problems, "e/content/all.yaml:");
}

TEST(a_mod_that_breaks_a_shipped_definition_is_the_one_left_out)
{
    Shelf *shelf = *state;
    put_mod(shelf, "a", "creatures:\n  yak: {glyph: y, health: 2}");
    put_mod(shelf, "b", "creatures:\n  ogre: {glyph: y, health: 2}");
    put_mod(shelf, "c", "creatures:\n  goblin: {extends: goblin, size: 8x8}");
    load(shelf);
    assert_loaded(shelf, "a");
    assert_problem(&shelf->library.entries.items[1].problems, "'ogre' is already defined");
    assert_true(shelf->library.entries.items[2].problems.count > 0);
}

TEST(of_two_that_cannot_load_together_the_later_is_left_out)
{
    Shelf *shelf = *state;
    put_mod(shelf, "a", "creatures:\n  yak: {glyph: y, health: 2}");
    put_mod(shelf, "b", "creatures:\n  yak: {glyph: Y, health: 3}");
    write_text_file(shelf->data, "mods.yaml", "mods: [{file: b, on: true}]");
    load(shelf);
    assert_loaded(shelf, "b");
    assert_problem(&shelf->problems, "'a' clashes with 'b', and is left out");
    assert_problem(&shelf->problems, "'yak' is already defined, at ");
    assert_warning(&shelf->library.entries.items[0].problems, "'b' clashes with 'a'");
}

TEST(the_order_is_kept_under_any_file_name)
{
    Shelf *shelf = *state;
    put_mod(shelf, "it's: #1, \xff", "");
    load(shelf);
    shelf->library.entries.items[0].is_on = false;
    assert_true(mod_library_store(&shelf->library, NULL));
    load(shelf);
    assert_no_problems(&shelf->problems);
    assert_loaded(shelf, "");
}

static const ListedMod *install_version(Shelf *shelf, const char *yaml)
{
    char *path =
        write_zip(shelf->data, "yaks.zip", (Zipped[]){{.name = "Yaks/Content/yak.yaml", .text = yaml}, {0}});
    const ListedMod *entry = mod_library_install(&shelf->library, path, &shelf->problems);
    assert_no_problems(&shelf->problems);
    free(path);
    return entry;
}

TEST(installing_replaces_nothing_and_copies_nothing_twice)
{
    Shelf *shelf = *state;
    static const char OLD[] = "creatures: {yak: {glyph: y, health: 2}}";
    assert_string_equal(path_name(install_version(shelf, OLD)->path), "yaks.zip");
    assert_string_equal(path_name(install_version(shelf, "creatures: {yak: {glyph: y, health: 3}}")->path),
                        "yaks (2).zip");
    load(shelf);
    assert_no_problems(&shelf->problems);
    assert_int_equal(creature(shelf, "yak")->health, 3);
    assert_string_equal(path_name(install_version(shelf, OLD)->path), "yaks.zip");
    load(shelf);
    assert_no_problems(&shelf->problems);
    assert_int_equal(creature(shelf, "yak")->health, 2);
}

static bool is_mod_with(const Shelf *shelf, const char *first, const char *second)
{
    char *path = write_zip(shelf->data, "a.zip",
                           (Zipped[]){{.name = first, .text = ""}, {.name = second, .text = ""}, {0}});
    const bool is_mod = path_is_mod(path);
    free(path);
    return is_mod;
}

TEST(a_mod_is_told_from_a_tile_set)
{
    assert_true(is_mod_with(*state, "m/MOD.YAML", "m/sprites/ogre.png"));
    assert_true(is_mod_with(*state, "content/a.yaml", "tests/a.yaml"));
    assert_true(is_mod_with(*state, "sounds/hit.ogg", "README.txt"));
    assert_false(is_mod_with(*state, "sprites/ogre.png", "tileset.yaml"));
    assert_false(is_mod_with(*state, "lib/sounds/hit.ogg", "lib/tiles/32x32.png"));
}

TEST(a_folder_is_installed_with_all_its_parts)
{
    Shelf *shelf = *state;
    char *folder = path_join(shelf->data, "herd/sprites");
    char *herd = path_folder(folder);
    assert_true(folder_make(folder, NULL));
    write_text_file(folder, "yak.svg", "");
    const ListedMod *entry = mod_library_install(&shelf->library, herd, &shelf->problems);
    assert_no_problems(&shelf->problems);
    char *copy = path_join(shelf->mods, "herd/sprites/yak.svg");
    assert_true(entry->is_on && file_exists(copy));
    free(copy);
    free(herd);
    free(folder);
}

TEST(an_edit_makes_it_stale)
{
    Shelf *shelf = *state;
    load(shelf);
    assert_false(mod_library_is_stale(&shelf->library));
    put_mod(shelf, "a", "");
    assert_true(mod_library_is_stale(&shelf->library));
    load(shelf);
    put_mod(shelf, "a", "creatures:");
    assert_true(mod_library_is_stale(&shelf->library));
}

TEST(a_save_holds_its_mods_and_its_score_names_them)
{
    Shelf *shelf = *state;
    put_mod(shelf, "a", "creatures: {hero: {extends: hero, health: 77}}");
    load(shelf);
    Game *game = game_start(shelf->content, 1, 1);
    Autosave *autosave = autosave_begin(shelf->data, game);
    char *name = text_format("%s", autosave_name(autosave));
    assert_true(autosave_close(autosave, NULL));
    game_free(game);

    put_mod(shelf, "a", "creatures: {hero: {extends: hero, health: 5}}");
    load(shelf);
    assert_null(autosave_resume(shelf->data, name, shelf->content, &game, &shelf->problems));
    assert_problem(&shelf->problems, "played with other mods");

    Mods mods = autosave_read_mods(shelf->data, name);
    Content *content = content_load_with(ASSETS_DIR, &mods, &shelf->problems);
    autosave = autosave_resume(shelf->data, name, content, &game, NULL);
    assert_int_equal(game_view(game)->hero.max_health, 77);
    autosave_give_up(autosave, game);
    assert_true(autosave_close(autosave, NULL));
    Scores scores = scores_load(shelf->data, NULL);
    assert_string_equal(scores.items[0].progress.mod_names, "a");
    assert_null(scores_best(&scores, "hero", 0, TABLE_ORDINARY));
    assert_non_null(scores_best(&scores, "hero", 0, TABLE_MODDED));
    scores_free(&scores);
    game_free(game);
    content_free(content);
    mods_free(&mods);
    free(name);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_later_mod_wins_and_both_are_named, open_shelf, close_shelf),
        cmocka_unit_test_setup_teardown(a_broken_mod_is_left_out_with_all_that_needs_it, open_shelf,
                                        close_shelf),
        cmocka_unit_test_setup_teardown(a_mod_that_breaks_a_shipped_definition_is_the_one_left_out,
                                        open_shelf, close_shelf),
        cmocka_unit_test_setup_teardown(of_two_that_cannot_load_together_the_later_is_left_out, open_shelf,
                                        close_shelf),
        cmocka_unit_test_setup_teardown(the_order_is_kept_under_any_file_name, open_shelf, close_shelf),
        cmocka_unit_test_setup_teardown(installing_replaces_nothing_and_copies_nothing_twice, open_shelf,
                                        close_shelf),
        cmocka_unit_test_setup_teardown(a_mod_is_told_from_a_tile_set, open_shelf, close_shelf),
        cmocka_unit_test_setup_teardown(a_folder_is_installed_with_all_its_parts, open_shelf, close_shelf),
        cmocka_unit_test_setup_teardown(an_edit_makes_it_stale, open_shelf, close_shelf),
        cmocka_unit_test_setup_teardown(a_save_holds_its_mods_and_its_score_names_them, open_shelf,
                                        close_shelf),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
