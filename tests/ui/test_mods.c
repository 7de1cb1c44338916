/* Mods as the player meets them. */
#include "rig.h"
#include "support/zip_writer.h"

#include "shell/runs.h"
#include "subjects.h"

#include "underfoot/base/hash.h"

static const char RED[] = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                          "<rect width='9' height='9' fill='#ff0000'/></svg>";

static const char HERD[] = "creatures:\n"
                           "  hero: {extends: hero, health: 77}\n"
                           "  yak: {glyph: y, health: 2}\n"
                           "  calf: {extends: yak}\n"
                           "  ogress: {extends: ogre}\n"
                           "  young_ogress: {extends: ogress}\n"
                           "  pixie: {glyph: i, health: 2, sprite: Goblin}\n";

static const char TRIAL[] = "name: Yak\ntrial: {goal: Kill it, par: 1, kill: [yak]}\nmap: '@.'\n"
                            "spawn: [{kind: yak, at: [1, 0], health: 1}]\n";

typedef struct Modder {
    Rig *rig;
    ModLibrary library;
} Modder;

static void drop(Rig *rig, const Zipped *files)
{
    char *path = write_zip(rig->folder, "herd.zip", files);
    ui_drop(rig->ui, path);
    assert_true(file_remove(path, NULL));
    rig_draw(rig);
    free(path);
}

static int drop_herd(void **state)
{
    Modder *modder = *state = NEW(Modder, 1);
    modder->rig = rig_open("mods");
    modder->library = (ModLibrary){.assets = ASSETS_DIR, .data = modder->rig->folder};
    modder->rig->ui->setup.mods = &modder->library;
    drop(modder->rig, (Zipped[]){{.name = "content/herd.yaml", .text = HERD},
                                 {.name = "sprites/yak.svg", .text = RED},
                                 {.name = "trials/01-stand-aside.yaml", .text = TRIAL},
                                 {0}});
    return 0;
}

static int close_modder(void **state)
{
    Modder *modder = *state;
    rig_close(modder->rig);
    mod_library_free(&modder->library);
    free(modder);
    return 0;
}

/* 0 for a glyph. */
static uint64_t picture_of(const Rig *rig, const char *id)
{
    const Tile *icon =
        tileset_icon(rig->ui->tiles.set, &(Subject){.sprite = id, .glyph = 'x'}, (Extent){24, 24});
    return icon->is_glyph ? 0 : hash_bytes(1, icon->picture.pixels, sizeof(Pixel) * 24 * 24);
}

static int start_run(Rig *rig)
{
    ui_start_run(rig->ui, 1);
    rig_draw(rig);
    return rig_view(rig)->hero.max_health;
}

TEST(a_dropped_mod_is_shown_and_brings_and_borrows_pictures)
{
    const Rig *rig = ((Modder *)*state)->rig;
    assert_true(rig_shows(rig, "Mods"));
    assert_true(picture_of(rig, "yak") != 0 && picture_of(rig, "ogre") != 0);
    assert_true(picture_of(rig, "calf") == picture_of(rig, "yak"));
    assert_true(picture_of(rig, "young_ogress") == picture_of(rig, "ogre"));
    assert_true(picture_of(rig, "pixie") == picture_of(rig, "goblin"));
}

TEST(a_run_goes_on_with_its_mods_whatever_is_on)
{
    Rig *rig = ((Modder *)*state)->rig;
    assert_int_equal(start_run(rig), 77);
    char *name = text_format("%s", autosave_name(rig->ui->run.autosave));
    runs_flushed_folder(rig->ui);
    runs_leave_to_title(rig->ui, 0);
    screen_open(rig->ui, SCREEN_MODS);
    rig_tap(rig, KEY_ENTER);
    assert_true(picture_of(rig, "yak") == 0);

    assert_true(runs_resume(rig->ui, name));
    rig_draw(rig);
    assert_int_equal(rig_view(rig)->hero.max_health, 77);
    assert_true(picture_of(rig, "yak") != 0);
    assert_int_equal(start_run(rig), rig->content->hero->health);
    free(name);
}

TEST(a_run_outlives_its_mod)
{
    Modder *modder = *state;
    Rig *rig = modder->rig;
    start_run(rig);
    char *name = text_format("%s", autosave_name(rig->ui->run.autosave));
    assert_true(file_remove(modder->library.entries.items[0].path, NULL));
    assert_true(ui_refresh_mods(rig->ui));
    rig_tap(rig, '.');
    assert_true(ui_stop_saving(rig->ui, NULL));
    runs_leave_to_title(rig->ui, 0);
    assert_int_equal(rig->ui->loaded_contents.count, 1);

    assert_true(runs_resume(rig->ui, name));
    rig_draw(rig);
    assert_int_equal(rig_view(rig)->hero.max_health, 77);
    assert_int_equal(rig_view(rig)->turn, 1);
    assert_true(picture_of(rig, "ogress") == picture_of(rig, "ogre"));
    free(name);
}

TEST(a_modded_run_is_scored_apart)
{
    Rig *rig = ((Modder *)*state)->rig;
    start_run(rig);
    autosave_give_up(rig->ui->run.autosave, rig->ui->run.game);
    runs_leave_to_title(rig->ui, 0);
    screen_open(rig->ui, SCREEN_SCORES);
    for (int page = 0; page < 3; page++) {
        Menu menu = {0};
        screen_top(rig->ui)->screen->fill_menu(rig->ui, &menu);
        assert_int_equal(strstr(menu.note, "with herd") != NULL, page == 0);
        array_free(&menu.rows);
        rig_tap(rig, KEY_RIGHT);
    }
}

TEST(its_trials_follow_the_shipped_ones_which_it_leaves_alone)
{
    Rig *rig = ((Modder *)*state)->rig;
    screen_open(rig->ui, SCREEN_TRIALS);
    const TrialList *list = &rig->ui->trials;
    const ListedTrial *last = &list->entries.items[list->entries.count - 1];
    assert_string_equal(last->trial != NULL ? trial_name(last->trial) : last->mistake, "Yak");
    assert_int_equal(
        content_mods(game_view(trial_game(list->entries.items[0].trial))->terrain->content)->count, 0);
}

TEST(a_zip_that_escapes_is_not_installed)
{
    Modder *modder = *state;
    const int before = modder->library.entries.count;
    drop(modder->rig, (Zipped[]){{.name = "mod.yaml", .text = ""}, {.name = "../x", .text = ""}, {0}});
    assert_non_null(strstr(modder->rig->ui->notice, "leads outside the zip"));
    assert_false(mod_library_is_stale(&modder->library));
    assert_int_equal(modder->library.entries.count, before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_dropped_mod_is_shown_and_brings_and_borrows_pictures, drop_herd,
                                        close_modder),
        cmocka_unit_test_setup_teardown(a_run_goes_on_with_its_mods_whatever_is_on, drop_herd, close_modder),
        cmocka_unit_test_setup_teardown(a_run_outlives_its_mod, drop_herd, close_modder),
        cmocka_unit_test_setup_teardown(a_modded_run_is_scored_apart, drop_herd, close_modder),
        cmocka_unit_test_setup_teardown(its_trials_follow_the_shipped_ones_which_it_leaves_alone, drop_herd,
                                        close_modder),
        cmocka_unit_test_setup_teardown(a_zip_that_escapes_is_not_installed, drop_herd, close_modder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
