/* A picture pack as the player meets it: dropped, chosen from, played with and opened again. */
#include "rig.h"

#include "shell/tiles.h"

#include "underfoot/base/text.h"

static const Point HERO = {1, 1};

static Rig *open_chooser(void)
{
    Rig *rig = rig_open("ui-pictures");
    rig_stage(rig, "####\n#@.#\n####\n", 10, NULL);
    ui_install_tileset(rig->ui, "no such file");
    assert_string_not_equal(rig->ui->notice, "");
    rig_drop_atlas(rig);
    assert_string_equal(rig->ui->notice, "");
    assert_true(rig_shows(rig, "Picture grid"));
    assert_int_equal(picture_pack_page(rig->ui->chooser.pack).ruling.cell.width, ATLAS_SIDE);
    rig_tap(rig, KEY_ENTER);
    assert_true(rig_shows(rig, "Pictures"));
    return rig;
}

static Point middle_of(const Rig *rig, Point cell)
{
    const PageView *view = &rig->ui->chooser.view;
    const int side = ATLAS_SIDE * view->zoom / 100;
    return (Point){view->area.x - view->scroll.x + cell.x * side + side / 2,
                   view->area.y - view->scroll.y + cell.y * side + side / 2};
}

static void click(Rig *rig, Point cell)
{
    rig_send(rig, (Input){.kind = INPUT_CLICK, .at = middle_of(rig, cell)});
}

static void act(Rig *rig, Action action)
{
    rig_send(rig, (Input){.kind = INPUT_ACTION, .action = action});
}

static void assert_saved(const Rig *rig, const char *line, bool is_there)
{
    Bytes bytes;
    char *path = path_join(rig->user_tilesets, "atlas/tileset.yaml");
    assert_true(file_read(path, 1, &bytes, NULL));
    assert_int_equal(strstr((const char *)bytes.data, line) != NULL, is_there);
    free(bytes.data);
    free(path);
}

TEST(clicks_choose_pictures_which_are_then_played_with_and_can_be_changed)
{
    Rig *rig = open_chooser();
    const int left = chooser_count_left(&rig->ui->chooser);
    click(rig, (Point){2, ATLAS_ROWS - 1});
    assert_int_equal(chooser_count_left(&rig->ui->chooser), left);
    click(rig, (Point){2, 1});
    assert_saved(rig, "{name: hero, file: pictures/atlas.png, at: [2, 1]}", true);
    click(rig, (Point){4, 0});
    rig_send(rig, (Input){.kind = INPUT_POINT, .at = middle_of(rig, (Point){5, 2}), .is_held = true});
    rig_send(rig, (Input){.kind = INPUT_POINT, .at = middle_of(rig, (Point){7, 2})});
    assert_saved(rig, "{name: floor, file: pictures/atlas.png, at: [4, 0], size: 2x3}", true);
    assert_int_equal(chooser_count_left(&rig->ui->chooser), left - 2);
    rig_tap(rig, KEY_ESCAPE);
    rig_tap(rig, KEY_ESCAPE);
    assert_string_equal(rig->settings.tileset, "atlas");
    assert_true(rig_cell_color(rig, HERO).green > 150);

    rig_tap(rig, KEY_F1 + 2);
    screen_top(rig->ui)->place.row = rig->ui->picker.paths.count;
    rig_tap(rig, KEY_ENTER);
    rig_tap(rig, KEY_ENTER);
    assert_string_equal(chooser_member(&rig->ui->chooser)->sought.sprite, "wall");
    rig_tap(rig, KEY_BACKSPACE);
    rig_tap(rig, 'x');
    assert_saved(rig, "name: floor", false);
    assert_int_equal(chooser_count_left(&rig->ui->chooser), left - 1);
    rig_close(rig);
}

TEST(actions_alone_reach_a_block_at_the_far_end)
{
    Rig *rig = open_chooser();
    for (int i = 0; i < ATLAS_COLUMNS / 8; i++) {
        rig_tap(rig, KEY_END);
    }
    assert_true(page_view_holds(&rig->ui->chooser.view, middle_of(rig, (Point){ATLAS_COLUMNS - 1, 0})));
    static const Action ACTIONS[] = {ACTION_SECOND_SKILL, ACTION_MANEUVER, ACTION_CONFIRM, ACTION_SOUTH_WEST,
                                     ACTION_CONFIRM};
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        act(rig, ACTIONS[i]);
    }
    assert_saved(rig, "{name: floor, file: pictures/atlas.png, at: [62, 0], size: 2x2}", true);
    assert_saved(rig, "name: hero", false);
    rig_close(rig);
}

TEST(the_grid_is_set_from_the_first_screen)
{
    Rig *rig = open_chooser();
    rig_tap(rig, KEY_ESCAPE);
    rig_tap(rig, KEY_DOWN);
    rig_tap(rig, KEY_LEFT);
    rig_tap(rig, KEY_DOWN);
    rig_tap(rig, KEY_RIGHT);
    assert_saved(rig, "{file: pictures/atlas.png, cell: 25x24}", true);
    rig_close(rig);
}

TEST(the_giants_can_come_first_and_a_picture_can_be_mirrored)
{
    Rig *rig = open_chooser();
    rig_tap(rig, KEY_ESCAPE);
    screen_top(rig->ui)->place.row = 6;
    rig_tap(rig, KEY_RIGHT);
    screen_top(rig->ui)->place.row = 0;
    rig_tap(rig, KEY_ENTER);
    assert_string_equal(chooser_member(&rig->ui->chooser)->sought.sprite, "ogre");
    rig_tap(rig, KEY_SPACE);
    click(rig, (Point){2, 1});
    rig_tap(rig, KEY_SPACE);
    assert_saved(rig, "{name: ogre, file: pictures/atlas.png, at: [2, 1], mirror: true}", true);
    rig_tap(rig, KEY_BACKSPACE);
    rig_tap(rig, KEY_SPACE);
    assert_saved(rig, "mirror", false);
    rig_close(rig);
}

static int place_of(const Cast *cast, const char *sprite)
{
    int place = 0;
    while (strcmp(cast->members.items[place].sought.sprite, sprite) != 0) {
        place++;
    }
    return place;
}

TEST(what_is_met_most_comes_first)
{
    Rig *rig = rig_open("ui-pictures");
    Cast cast = cast_list(rig->content);
    assert_int_equal(place_of(&cast, "hero"), 0);
    assert_true(place_of(&cast, "wall") < place_of(&cast, "goblin"));
    assert_true(place_of(&cast, "goblin") < place_of(&cast, "kraken"));
    assert_true(place_of(&cast, "healing_draught") < place_of(&cast, "amulet_of_yala"));
    cast_sort(&cast, CAST_BY_NAME);
    assert_true(place_of(&cast, "amulet_of_yala") < place_of(&cast, "hero"));
    assert_int_equal(place_of(&cast, "kraken-limb"), place_of(&cast, "kraken") + 1);
    cast_free(&cast);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clicks_choose_pictures_which_are_then_played_with_and_can_be_changed),
        cmocka_unit_test(actions_alone_reach_a_block_at_the_far_end),
        cmocka_unit_test(the_grid_is_set_from_the_first_screen),
        cmocka_unit_test(the_giants_can_come_first_and_a_picture_can_be_mirrored),
        cmocka_unit_test(what_is_met_most_comes_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
