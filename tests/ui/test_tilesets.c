/* Tile sets as the player meets them: switched, dropped on the window, and saved while the game runs. */
#include "rig.h"

#include <string.h>

static const Point HERO = {1, 1};

static Rig *open_room(void)
{
    Rig *rig = rig_open("ui-tilesets");
    rig_stage(rig, "####\n#@.#\n####\n", 10, NULL);
    return rig;
}

static void write_hero(const char *set, const char *color)
{
    Problems problems = {0};
    char *sprites = path_join(set, "sprites");
    assert_true(folder_make(sprites, &problems));
    write_text_file(
        sprites, "hero.svg",
        words("<svg width='8' height='8'><rect width='8' height='8' fill='%s'/></svg>", color).text);
    free(sprites);
}

TEST(a_dropped_set_is_installed_remembered_and_followed_as_it_is_saved)
{
    Rig *rig = open_room();
    char *dropped = path_join(rig->folder, "mine");
    char *installed = path_join(rig->user_tilesets, "mine");
    write_hero(dropped, "#00ff00");
    ui_install_tileset(rig->ui, dropped);
    rig_draw(rig);
    assert_string_equal(rig->settings.tileset, "mine");
    assert_true(rig_cell_color(rig, HERO).green > 200);
    assert_false(ui_refresh_tilesets(rig->ui));

    write_hero(installed, "#0000ff");
    assert_true(ui_refresh_tilesets(rig->ui));
    rig_draw(rig);
    assert_true(rig_cell_color(rig, HERO).blue > 200);

    write_text_file(installed, "sprites/hero.svg", "half writt");
    assert_true(ui_refresh_tilesets(rig->ui));
    rig_draw(rig);
    assert_non_null(strstr(rig->ui->notice, "hero.svg"));
    assert_true(rig_cell_color(rig, HERO).blue > 200);
    assert_false(ui_refresh_tilesets(rig->ui));
    free(installed);
    free(dropped);
    rig_close(rig);
}

TEST(a_bad_file_is_named_and_the_set_is_kept)
{
    Rig *rig = open_room();
    const uint64_t before = rig_frame_hash(rig);
    write_text_file(rig->folder, "notes.png", "not a picture");
    char *path = path_join(rig->folder, "notes.png");
    ui_install_tileset(rig->ui, path);
    assert_non_null(strstr(rig->ui->notice, "notes.png"));
    rig_tap(rig, KEY_INSERT);
    assert_true(rig_frame_hash(rig) == before);
    assert_string_equal(rig->settings.tileset, "");
    free(path);
    rig_close(rig);
}

TEST(the_picker_lists_a_set_that_is_added_while_it_is_open)
{
    Rig *rig = open_room();
    rig_tap(rig, KEY_F1 + 2);
    char *added = path_join(rig->user_tilesets, "zebra");
    write_hero(added, "#00ff00");
    assert_true(ui_refresh_tilesets(rig->ui));
    const Key keys[] = {KEY_UP, KEY_UP, KEY_ENTER};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        rig_tap(rig, keys[i]);
    }
    assert_string_equal(rig->settings.tileset, "zebra");
    assert_true(rig_cell_color(rig, HERO).green > 200);
    free(added);
    rig_close(rig);
}

TEST(the_next_set_key_passes_over_a_broken_one)
{
    Rig *rig = open_room();
    Problems problems = {0};
    assert_true(folder_make(rig->user_tilesets, &problems));
    write_text_file(rig->user_tilesets, "a-broken.png", "not a picture");
    rig_tap(rig, KEY_F1 + 1);
    assert_string_equal(rig->settings.tileset, "square");
    assert_non_null(strstr(rig->ui->notice, "a-broken.png"));
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dropped_set_is_installed_remembered_and_followed_as_it_is_saved),
        cmocka_unit_test(a_bad_file_is_named_and_the_set_is_kept),
        cmocka_unit_test(the_picker_lists_a_set_that_is_added_while_it_is_open),
        cmocka_unit_test(the_next_set_key_passes_over_a_broken_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
