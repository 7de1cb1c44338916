/* Tile sets as the player meets them: switched, dropped on the window, and saved while the game runs. */
#include "rig.h"

#include "shell/tiles.h"

#include "sprite_names.h"
#include "underfoot/gfx/tilemap.h"
#include "underfoot/ui/template.h"

#include <string.h>

static const Point HERO = {1, 1};

static Rig *open_room(void)
{
    Rig *rig = rig_open("ui-tilesets");
    rig_stage(rig, "####\n#@.#\n####\n", 10, NULL);
    return rig;
}

static void write_square(const char *set, const char *name, const char *color)
{
    Problems problems = {0};
    char *sprites = path_join(set, "sprites");
    assert_true(folder_make(sprites, &problems));
    write_text_file(
        sprites, name,
        words("<svg width='8' height='8'><rect width='8' height='8' fill='%s'/></svg>", color).text);
    free(sprites);
}

static void write_hero(const char *set, const char *color)
{
    write_square(set, "hero.svg", color);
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

TEST(a_live_save_is_refused_if_costly_and_warned_of_if_blank)
{
    Rig *rig = open_room();
    char *set = path_join(rig->user_tilesets, "mine");
    write_hero(set, "#00ff00");
    ui_install_tileset(rig->ui, set);
    write_text_file(set, "sprites/hero.svg",
                    "<svg viewBox='0 0 8 8'><line x2='8' stroke='red' stroke-dasharray='1e-6'/></svg>");
    assert_true(ui_refresh_tilesets(rig->ui));
    rig_draw(rig);
    assert_non_null(strstr(rig->ui->notice, "hero.svg:1: the picture is too intricate"));
    assert_true(rig_cell_color(rig, HERO).green > 200);

    write_text_file(set, "sprites/hero.svg", "<svg viewBox='0 0 8 8'><image width='8' height='8'/></svg>");
    assert_true(ui_refresh_tilesets(rig->ui));
    rig_draw(rig);
    assert_non_null(strstr(rig->ui->notice, "hero.svg:1: warning: the game ignores <image>"));
    assert_non_null(strstr(rig->ui->notice, "(and 1 more)"));
    assert_true(rig_cell_color(rig, HERO).green < 200);
    free(set);
    rig_close(rig);
}

TEST(a_sprite_whose_name_matches_no_id_is_warned_of)
{
    static const char *const NAMES[] = {"orge",    "wall-we",      "moon-wall",   "floor.1", "Ogre",
                                        "floor.2", "cave-wall-ew", "ivy-limb-ne", "carcass"};
    const int unknown = 4;
    Rig *rig = open_room();
    char *set = path_join(rig->user_tilesets, "mine");
    char *sheet = path_join(set, "sheet.png");
    char options[1024] = "sprites:\n";
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        text_append(options, sizeof options, "- {name: %s, first: 65}\n", NAMES[i]);
    }
    write_hero(set, "#00ff00");
    write_text_file(set, "tileset.yaml", options);
    write_text_file(set, "sprites/heor.svg", "<svg viewBox='0 0 8 8'><circle r='8'/></svg>");
    Bytes bytes;
    assert_true(file_read(ASSETS_DIR "/tilesets/square/sheet.png", 8, &bytes, NULL) &&
                file_write(sheet, bytes.data, bytes.size, NULL));
    Problems problems = {0};
    assert_true(tiles_use(rig->ui, set, &problems));
    for (int i = 0; i < unknown; i++) {
        assert_warning(
            &problems,
            words("tileset.yaml:%d: warning: the sprite '%s' matches no id", i + 2, NAMES[i]).text);
    }
    assert_warning(&problems, "heor.svg: warning");
    assert_int_equal(problems.warnings.count, unknown + 1);
    problems_free(&problems);
    free(bytes.data);
    free(sheet);
    free(set);
    rig_close(rig);
}

TEST(the_shipped_sets_and_the_template_give_no_warning)
{
    Rig *rig = open_room();
    char *template = path_join(rig->folder, "template");
    Problems problems = {0};
    assert_true(template_export(rig->content, ASSETS_DIR "/tilesets", template, &problems));
    const char *const sets[] = {template, "illustrated", "square", "terminal"};
    for (int i = 0; i < COUNT_OF(sets); i++) {
        assert_true(tiles_use(rig->ui, sets[i], &problems));
    }
    assert_no_problems(&problems);
    assert_int_equal(problems.warnings.count, 0);
    free(template);
    rig_close(rig);
}

TEST(the_shipped_rigs_name_only_parts_and_attacks_that_exist)
{
    Rig *rig = open_room();
    Problems problems = {0};
    tileset_check_default(rig->ui->tiles.set, &problems);
    assert_no_problems(&problems);
    for (int i = 0; i < content_count(rig->content, SECTION_CREATURES); i++) {
        const CreatureDef *creature = content_at(rig->content, SECTION_CREATURES, i);
        warn_of_rig(rig->ui->tiles.set, rig->content, creature->label.id, &problems);
    }
    problems_print(&problems, stderr);
    assert_int_equal(problems.warnings.count, 0);
    rig_close(rig);
}

TEST(frames_and_pieces_are_known_names_but_a_mistyped_clip_or_part_is_warned_of)
{
    static const char PICTURE[] = "<svg viewBox='0 0 8 8'><rect id='club' width='8' height='8'/></svg>";
    static const char *const NAMES[] = {"ogre.svg", "ogre.head.svg", "ogre-walk.1.svg",
                                        "ogre-strike-sweep.svg", "ogre-wolk.svg"};
    Rig *rig = open_room();
    Problems problems = {0};
    char *set = path_join(rig->folder, "set");
    char *sprites = path_join(set, "sprites");
    assert_true(folder_make(sprites, &problems));
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        write_text_file(sprites, NAMES[i], PICTURE);
    }
    write_text_file(sprites, "ogre.rig.yaml", "pieces:\n  head: {if_whole: head}\n  club: {if_whole: clbu}");
    assert_true(tiles_use(rig->ui, set, &problems));
    assert_warning(&problems, "'ogre-wolk' matches no id");
    assert_warning(&problems, "ogre.rig.yaml:3: warning: 'ogre' has no part named 'clbu'");
    assert_int_equal(problems.warnings.count, 2);
    problems_free(&problems);
    free(sprites);
    free(set);
    rig_close(rig);
}

TEST(a_saved_texture_shows_in_cells_that_the_window_would_have_left_alone)
{
    Rig *rig = open_room();
    rig->canvas.dirty_cells = dirty_cells_create();
    char *set = path_join(rig->user_tilesets, "mine");
    write_square(set, "wall-top.svg", "#00ff00");
    Problems problems = {0};
    assert_true(tiles_use(rig->ui, set, &problems));
    rig_draw(rig);
    const Point unknown = {-2, 1};
    assert_true(rig_cell_color(rig, unknown).green > rig_cell_color(rig, unknown).blue);

    write_square(set, "wall-top.svg", "#0000ff");
    assert_true(ui_refresh_tilesets(rig->ui));
    rig_draw(rig);
    assert_true(rig_cell_color(rig, unknown).blue > rig_cell_color(rig, unknown).green);
    dirty_cells_free(rig->canvas.dirty_cells);
    free(set);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dropped_set_is_installed_remembered_and_followed_as_it_is_saved),
        cmocka_unit_test(a_bad_file_is_named_and_the_set_is_kept),
        cmocka_unit_test(the_picker_lists_a_set_that_is_added_while_it_is_open),
        cmocka_unit_test(the_next_set_key_passes_over_a_broken_one),
        cmocka_unit_test(a_live_save_is_refused_if_costly_and_warned_of_if_blank),
        cmocka_unit_test(a_sprite_whose_name_matches_no_id_is_warned_of),
        cmocka_unit_test(the_shipped_rigs_name_only_parts_and_attacks_that_exist),
        cmocka_unit_test(frames_and_pieces_are_known_names_but_a_mistyped_clip_or_part_is_warned_of),
        cmocka_unit_test(the_shipped_sets_and_the_template_give_no_warning),
        cmocka_unit_test(a_saved_texture_shows_in_cells_that_the_window_would_have_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
