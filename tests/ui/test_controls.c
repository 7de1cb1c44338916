/* What keys and clicks do to a run. */
#include "rig.h"

static const char ROOM[] = "#######\n#.....#\n#..@..#\n#.....#\n#######\n";

static void assert_hero_at(const Rig *rig, int x, int y)
{
    assert_int_equal(rig_view(rig)->hero.body.at.x, x);
    assert_int_equal(rig_view(rig)->hero.body.at.y, y);
}

TEST(input_never_waits_for_an_animation)
{
    Rig *rig = rig_open("controls");
    rig_stage(rig, ROOM, 10, NULL);
    const Key keys[] = {KEY_RIGHT, 'w', KEY_PAD_1, '.'};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        ui_input(rig->ui, &(Input){.kind = INPUT_KEY, .place = keys[i]}, rig->now);
        assert_int_equal(rig_view(rig)->turn, i + 1);
    }
    assert_hero_at(rig, 3, 2);
    assert_true(ui_is_moving(rig->ui));
    ui_advance(rig->ui, rig->now + 2000);
    assert_false(ui_is_moving(rig->ui));
    rig_close(rig);
}

TEST(a_held_key_runs_until_something_new_comes_into_sight)
{
    Rig *rig = rig_open("controls");
    rig_stage(rig, "###############\n#@...........!#\n###############\n", 10, NULL);
    rig_hold(rig, KEY_RIGHT, 20);
    assert_hero_at(rig, 13 - 8, 1);
    rig_hold(rig, KEY_RIGHT, 2);
    assert_hero_at(rig, 8, 1);
    rig_close(rig);
}

TEST(a_held_key_stops_short_of_stairs_water_and_blows)
{
    static const char *const MAPS[] = {"######\n#@..>#\n######\n", "######\n#@..~#\n######\n"};
    Rig *rig = rig_open("controls");
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        rig_stage(rig, MAPS[i], 10, NULL);
        rig_hold(rig, KEY_RIGHT, 9);
        assert_hero_at(rig, 3, 1);
    }
    rig_stage(rig, "##########\n#@......g#\n##########\n", 10, NULL);
    rig_hold(rig, '.', 30);
    assert_int_equal(rig_view(rig)->hero.health, 10);
    rig_close(rig);
}

TEST(a_held_key_never_enters_a_mark)
{
    Rig *rig = rig_open("controls");
    rig_stage(rig, "#######\n#.....#\n#.@O..#\n#.....#\n#######\n", 10, NULL);
    for (int turn = 0; turn < 3 && rig_view(rig)->marks.count == 0; turn++) {
        rig_tap(rig, '.');
    }
    assert_false(step_is_harmless(rig_view(rig), SOUTH));
    assert_true(step_is_harmless(rig_view(rig), WEST));
    const int turn = rig_view(rig)->turn;
    rig_send(rig, (Input){.kind = INPUT_KEY, .place = KEY_DOWN, .repeat = true});
    assert_int_equal(rig_view(rig)->turn, turn);
    rig_close(rig);
}

TEST(exploring_takes_items_and_the_stairs_key_goes_down)
{
    Rig *rig = rig_open("controls");
    rig_stage(rig, "#######\n#@...!#\n#.#####\n#....>#\n#######\n", 10, NULL);
    rig_tap(rig, '>');
    assert_int_equal(rig_view(rig)->turn, 0);
    for (int i = 0; i < 3; i++) {
        rig_tap(rig, 'x');
    }
    assert_int_equal(rig_view(rig)->pack.count, 1);
    assert_int_equal(rig_view(rig)->depth, 1);
    rig_tap(rig, '>');
    assert_int_equal(rig_view(rig)->depth, 2);
    rig_close(rig);
}

TEST(exploring_and_held_keys_stop_when_a_draught_wears_off)
{
    static const char *const DRAUGHTS[] = {"shrinking_draught", "growth_draught"};
    static const char HALL[] =
        "@...............................................................................\n"
        "................................................................................\n";
    Rig *rig = rig_open("controls");
    for (int i = 0; i < 2 * COUNT_OF(DRAUGHTS); i++) {
        rig_stage(rig, HALL, 10, DRAUGHTS[i / 2]);
        rig_tap(rig, '1');
        const int end = rig_view(rig)->turn + rig_view(rig)->hero.resized_turns;
        rig_hold(rig, i % 2 == 0 ? 'x' : KEY_RIGHT, i % 2 * 100);
        assert_int_equal(rig_view(rig)->hero.resized_turns, 0);
        assert_int_equal(rig_view(rig)->turn, end);
    }
    rig_close(rig);
}

TEST(an_eel_stops_exploring_only_on_the_shore)
{
    Rig *rig = rig_open("controls");
    rig_stage(rig, "e.@...!\n", 10, NULL);
    rig_tap(rig, '.');
    rig_tap(rig, 'x');
    assert_int_equal(rig_view(rig)->pack.count, 1);

    rig_stage(rig, "e~~@..!\n", 10, NULL);
    rig_tap(rig, '.');
    rig_tap(rig, 'x');
    assert_int_equal(rig_view(rig)->turn, 1);
    rig_close(rig);
}

TEST(only_a_fresh_press_steps_into_fire)
{
    Rig *rig = rig_open("controls");
    rig_stage(rig, "@..;.!\n", 10, NULL);
    rig_hold(rig, KEY_RIGHT, 9);
    rig_tap(rig, 'x');
    assert_int_equal(rig_view(rig)->hero.body.at.x, 2);
    rig_tap(rig, KEY_RIGHT);
    assert_int_equal(rig_view(rig)->hero.health, 8);
    rig_close(rig);
}

TEST(a_fall_asks_first)
{
    Rig *rig = rig_open("controls");
    rig_stage(rig, "#####\n#@_.#\n#####\n", 10, NULL);
    rig_hold(rig, KEY_RIGHT, 5);
    assert_true(rig_shows(rig, "turn 0 - Confirm"));
    rig_tap(rig, KEY_ENTER);
    assert_true(rig_shows(rig, "turn 0"));
    rig_click(rig, (Point){2, 1});
    rig_tap(rig, '2');
    assert_int_equal(rig_view(rig)->depth, 2);
    rig_close(rig);
}

TEST(clicks_travel_wait_and_strike)
{
    Rig *rig = rig_open("controls");
    rig_stage(rig, ROOM, 10, NULL);
    rig_click(rig, (Point){5, 1});
    assert_hero_at(rig, 5, 1);
    rig_click(rig, (Point){5, 1});
    assert_int_equal(rig_view(rig)->turn, 3);
    rig_stage(rig, "#####\n#@g.#\n#####\n", 10, NULL);
    rig_click(rig, (Point){2, 1});
    assert_int_equal(rig_view(rig)->creatures.count, 0);
    assert_hero_at(rig, 1, 1);
    rig_close(rig);
}

TEST(aiming_cycles_targets_and_can_be_put_away)
{
    Rig *rig = rig_open("controls");
    rig_stage(rig, "###########\n#g..@....g#\n###########\n", 10, "bow");
    rig_tap(rig, '1');
    rig_tap(rig, KEY_ESCAPE);
    assert_true(rig_shows(rig, "turn 0"));
    rig_hold(rig, '1', 5);
    assert_true(rig_shows(rig, "turn 0 - Aiming"));
    rig_tap(rig, KEY_TAB);
    rig_tap(rig, KEY_ENTER);
    assert_int_equal(rig_view(rig)->creatures.count, 1);
    assert_true(rig_view(rig)->creatures.items[0].body.at.x < 4);
    rig_close(rig);
}

TEST(a_relic_must_be_chosen_and_costs_no_turn)
{
    Rig *rig = rig_open("controls");
    rig_stage(rig, "#####\n#@G.#\n#####\n", 10, NULL);
    rig_hold(rig, KEY_RIGHT, 3);
    rig_tap(rig, KEY_ESCAPE);
    rig_tap(rig, KEY_ESCAPE);
    assert_true(rig_shows(rig, "turn 1 - Relics"));
    const ItemDef *second = rig_view(rig)->offer.items[1];
    rig_tap(rig, '2');
    assert_true(rig_shows(rig, "turn 1"));
    assert_ptr_equal(rig_view(rig)->pack.items[0].def, second);
    rig_close(rig);
}

TEST(a_second_click_on_a_dying_beast_does_not_choose_its_relic)
{
    Rig *rig = rig_open("controls");
    rig_stage(rig, "###\n#@#\n#G#\n###\n", 10, NULL);
    const Point at = rect_center(camera_cell_rect(&rig->ui->camera, (Point){1, 2}));
    for (int click = 0; click < 2; click++) {
        ui_input(rig->ui, &(Input){.kind = INPUT_CLICK, .at = at}, rig->now += 200);
        ui_draw(rig->ui, &rig->canvas);
    }
    assert_true(rig_shows(rig, "turn 1 - Relics"));
    ui_input(rig->ui, &(Input){.kind = INPUT_CLICK, .at = at}, rig->now += 2000);
    assert_int_equal(rig_view(rig)->pack.count, 1);
    rig_close(rig);
}

TEST(the_camera_leans_to_keep_a_giant_whole)
{
    Rig *rig = rig_open("controls");
    rig_stage(rig, "O.\n..\n..\n..\n..\n..\n..\n..\n..\n@.\n", 10, NULL);
    const Camera *camera = &rig->ui->camera;
    assert_int_equal(rig_view(rig)->creatures.count, 1);
    assert_true(camera_cell_rect(camera, (Point){0, 9}).y > rect_center(camera->clear).y);
    assert_true(camera_cell_rect(camera, (Point){0, 0}).y >= camera->area.y);
    assert_true(rect_contains(camera->area, rect_center(camera_cell_rect(camera, (Point){0, 9}))));
    rig_close(rig);
}

TEST(an_item_keeps_its_key_when_another_is_used_up)
{
    Rig *rig = rig_open("controls");
    rig_stage(rig, "####\n#@!#\n####\n", 10, "vigor_draught");
    rig_tap(rig, KEY_RIGHT);
    rig_tap(rig, '1');
    rig_tap(rig, '1');
    assert_int_equal(rig_view(rig)->turn, 2);
    assert_int_equal(slots_index(&rig->ui->run.slots, rig_view(rig), 1), -1);
    assert_int_equal(slots_index(&rig->ui->run.slots, rig_view(rig), 2), 0);
    rig_close(rig);
}

TEST(held_keys_do_not_skip_an_ending_and_1_starts_again)
{
    Rig *rig = rig_open("controls");
    rig_stage(rig, "####\n#@|#\n####\n", 10, NULL);
    rig_hold(rig, KEY_RIGHT, 3);
    assert_true(rig_shows(rig, "Victory"));
    rig_stage(rig, "#####\n#g@g#\n#####\n", 1, NULL);
    rig_tap(rig, '.');
    rig_tap(rig, '.');
    rig_send(rig, (Input){.kind = INPUT_KEY, .place = '1', .typed = '1', .repeat = true});
    rig_send(rig, (Input){.kind = INPUT_KEY, .place = KEY_ENTER, .repeat = true});
    rig_tap(rig, KEY_PAD_1);
    rig_tap(rig, KEY_ESCAPE);
    assert_true(rig_shows(rig, "Game over"));
    rig_tap(rig, '1');
    assert_true(rig_shows(rig, "turn 0"));
    rig_close(rig);
}

TEST(a_run_starts_from_a_typed_seed_or_the_days)
{
    Rig *rig = rig_open("controls");
    for (const char *key = "23479"; *key != '\0'; key++) {
        rig_tap(rig, *key);
    }
    rig_tap(rig, KEY_BACKSPACE);
    rig_tap(rig, KEY_ENTER);
    assert_int_equal(rig_view(rig)->seed, 47);
    screen_open(rig->ui, SCREEN_NEW_RUN);
    rig_tap(rig, '2');
    assert_int_equal(rig_view(rig)->seed, 20270102);
    rig_close(rig);
}

TEST(a_hint_appears_once_and_takes_no_key)
{
    Rig *rig = rig_open("controls");
    rig->settings.hints_seen = 0;
    rig_stage(rig, ROOM, 10, NULL);
    assert_int_equal(rig->ui->run.hint.hint, HINT_MOVING);
    assert_true(ui_take_settings_change(rig->ui));
    rig_tap(rig, KEY_LEFT);
    assert_hero_at(rig, 2, 2);
    rig_stage(rig, ROOM, 10, NULL);
    assert_int_equal(rig->ui->run.hint.hint, HINT_COUNT);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(input_never_waits_for_an_animation),
        cmocka_unit_test(a_held_key_runs_until_something_new_comes_into_sight),
        cmocka_unit_test(a_held_key_stops_short_of_stairs_water_and_blows),
        cmocka_unit_test(a_held_key_never_enters_a_mark),
        cmocka_unit_test(exploring_takes_items_and_the_stairs_key_goes_down),
        cmocka_unit_test(exploring_and_held_keys_stop_when_a_draught_wears_off),
        cmocka_unit_test(an_eel_stops_exploring_only_on_the_shore),
        cmocka_unit_test(only_a_fresh_press_steps_into_fire),
        cmocka_unit_test(a_fall_asks_first),
        cmocka_unit_test(clicks_travel_wait_and_strike),
        cmocka_unit_test(aiming_cycles_targets_and_can_be_put_away),
        cmocka_unit_test(a_relic_must_be_chosen_and_costs_no_turn),
        cmocka_unit_test(a_second_click_on_a_dying_beast_does_not_choose_its_relic),
        cmocka_unit_test(the_camera_leans_to_keep_a_giant_whole),
        cmocka_unit_test(an_item_keeps_its_key_when_another_is_used_up),
        cmocka_unit_test(held_keys_do_not_skip_an_ending_and_1_starts_again),
        cmocka_unit_test(a_run_starts_from_a_typed_seed_or_the_days),
        cmocka_unit_test(a_hint_appears_once_and_takes_no_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
