/* What stands between a key and its command: looking first and the question before a peril. And what does
 * not: allies. */
#include "rig.h"

#include "bindings.h"
#include "forecast/summary.h"
#include "forecast/warning.h"

#include "underfoot/game/inspect.h"

static const char OVER_A_CHASM[] = "############\n#...___....#\n#.@.___.O..#\n#...___....#\n############\n";
static const char BESIDE_A_GOBLIN[] = "#####\n#...#\n#.@g#\n#...#\n#####\n";

static void assert_asked(Rig *rig, const char *title)
{
    assert_true(rig_shows(rig, "Confirm"));
    assert_string_equal(
        warning_for(run_prospect(&rig->ui->run, rig->ui->run.unconfirmed), rig_view(rig)).title.text, title);
}

static void tap_quickly(Rig *rig, Key key)
{
    ui_input(rig->ui, &(Input){.kind = INPUT_KEY, .place = key}, rig->now += 150);
}

TEST(a_hook_that_would_drop_the_hero_asks_and_says_whether_it_kills)
{
    Rig *rig = rig_open("caution");
    rig_stage(rig, OVER_A_CHASM, 4, "grappling_hook");
    rig_tap(rig, '1');
    rig_tap(rig, KEY_ENTER);
    assert_asked(rig, "You would fall, and die");
    rig->now += 2000;
    rig_tap(rig, KEY_ENTER);
    assert_true(rig_shows(rig, "turn 0"));

    rig_stage(rig, OVER_A_CHASM, 10, "grappling_hook");
    rig_tap(rig, '1');
    rig_click(rig, (Point){8, 2});
    assert_asked(rig, "You would fall");
    rig_tap(rig, '2');
    assert_int_equal(rig_view(rig)->depth, 2);
    rig_close(rig);
}

TEST(stairs_ask_while_the_great_beast_lives)
{
    Rig *rig = rig_open("caution");
    rig_stage(rig, "#######\n#@>#..#\n####.G#\n#######\n", 10, NULL);
    rig_tap(rig, 'd');
    assert_asked(rig, "Leave the great beast alive?");
    rig->now += 2000;
    rig_tap(rig, '2');
    assert_int_equal(rig_view(rig)->depth, 2);
    assert_int_equal(rig_view(rig)->wrath, 10);
    int roused = 0;
    FOR_EACH (const CreatureView, creature, &game_reveal(rig->game)->creatures) {
        assert_int_equal(creature->wrath_turns, creature->is_great_beast ? 10 : 0);
        roused += creature->is_great_beast;
    }
    assert_int_equal(roused, 1);
    rig_close(rig);
}

TEST(a_keg_is_first_aimed_under_a_mark_and_clear_of_the_hero)
{
    Rig *rig = rig_open("caution");
    rig->hero = content_find(rig->content, SECTION_CREATURES, "tinker");
    rig_stage(rig, "##########\n#........#\n#@....a..#\n#........#\n##########\n", 10, NULL);
    for (int i = 0; i < 3 && rig_view(rig)->marks.count == 0; i++) {
        rig_tap(rig, '.');
    }
    rig_tap(rig, 's');
    rig_tap(rig, 'g');
    assert_true(point_equal(rig->ui->cursor, (Point){4, 2}));
    rig_close(rig);
}

TEST(a_throw_is_first_aimed_past_the_foe_that_is_to_be_thrown)
{
    Rig *rig = rig_open("caution");
    rig->hero = content_find(rig->content, SECTION_CREATURES, "changeling");
    rig_stage(rig, "###########\n#@..g...o.#\n#.........#\n###########\n", 10, "growth_draught");
    rig_tap(rig, '1');
    rig_tap(rig, 'v');
    assert_string_equal(view_body_at(rig_view(rig), rig->ui->cursor)->def->label.id, "orc");
    rig_close(rig);
}

static void assert_fire_pot_starts_at(Rig *rig, const char *map, Point cell)
{
    rig_stage(rig, map, 10, "fire_pot");
    rig_tap(rig, '1');
    assert_int_equal(rig->ui->cursor.x, cell.x);
    assert_int_equal(rig->ui->cursor.y, cell.y);
    rig_tap(rig, KEY_ESCAPE);
}

TEST(a_fire_pot_is_first_aimed_where_it_spares_the_hero)
{
    Rig *rig = rig_open("caution");
    assert_fire_pot_starts_at(rig, "g.........\n@....g..g.\n", (Point){5, 1});
    /* With no other foe, behind the one at hand; and with no room there, at it after all. */
    assert_fire_pot_starts_at(rig, "@g....\n", (Point){2, 0});
    assert_fire_pot_starts_at(rig, "@g\n", (Point){1, 0});
    rig_close(rig);
}

TEST(a_blow_that_comes_anyway_does_not_move_the_first_aim)
{
    Rig *rig = rig_open("caution");
    rig_stage(rig, "o@...g\n", 10, "bow");
    rig_tap(rig, '1');
    assert_int_equal(rig->ui->cursor.x, 0);
    rig_close(rig);
}

TEST(a_fatal_wait_asks_unless_all_is_lost)
{
    Rig *rig = rig_open("caution");
    rig_stage(rig, BESIDE_A_GOBLIN, 1, NULL);
    rig_hold(rig, '.', 5);
    rig_hold(rig, '.', 5);
    assert_asked(rig, "You would die");
    rig_tap(rig, KEY_ESCAPE);
    rig_click(rig, (Point){2, 2});
    assert_asked(rig, "You would die");

    rig_stage(rig, "#####\n#g@g#\n#####\n", 1, NULL);
    for (int i = 0; i < 2 && !rig_shows(rig, "Game over"); i++) {
        rig_tap(rig, '.');
        assert_false(rig_shows(rig, "Confirm"));
    }
    assert_true(rig_shows(rig, "Game over"));
    rig_close(rig);
}

TEST(travel_and_held_keys_stop_at_the_question)
{
    Rig *rig = rig_open("caution");
    rig_extend(rig, "items: {thorn: {glyph: t, use: {effect: {heal: 1}},\n"
                    "  triggers: [{when: moved, do: {damage: 5}}]}}");
    for (int by_mouse = 0; by_mouse < 2; by_mouse++) {
        rig_stage(rig, "@......\n", 5, "thorn");
        if (by_mouse) {
            rig_click(rig, (Point){4, 0});
        } else {
            rig_hold(rig, KEY_RIGHT, 9);
        }
        assert_asked(rig, "You would die");
        assert_int_equal(rig_view(rig)->turn, 0);
    }
    rig_close(rig);
}

TEST(a_fatal_step_into_a_chasm_is_asked_about_once)
{
    Rig *rig = rig_open("caution");
    rig_stage(rig, "#####\n#@_.#\n#####\n", 1, NULL);
    rig_tap(rig, KEY_RIGHT);
    assert_asked(rig, "You would fall, and die");
    rig_tap(rig, '2');
    assert_true(rig_shows(rig, "Game over"));
    rig_close(rig);
}

TEST(a_step_and_enter_in_rhythm_do_not_run_on_into_going_on)
{
    Rig *rig = rig_open("caution");
    rig_stage(rig, "###\n#@#\n#_#\n###\n", 10, NULL);
    for (int i = 0; i < 9; i++) {
        tap_quickly(rig, KEY_DOWN);
        tap_quickly(rig, KEY_DOWN);
        tap_quickly(rig, KEY_ENTER);
    }
    assert_int_equal(rig_view(rig)->depth, 1);
    assert_true(rig_shows(rig, "Confirm"));
    rig->now += 1000;
    tap_quickly(rig, KEY_DOWN);
    tap_quickly(rig, KEY_ENTER);
    assert_int_equal(rig_view(rig)->depth, 2);
    rig_close(rig);
}

TEST(a_scenarios_step_is_never_asked_about)
{
    Rig *rig = rig_open("caution");
    rig_stage(rig, OVER_A_CHASM, 4, "grappling_hook");
    const ItemDef *hook = rig_view(rig)->pack.items[0].def;
    game_play(rig->game, (Command){.kind = COMMAND_USE, .item = hook, .target = {8, 2}});
    ui_catch_up(rig->ui);
    assert_true(rig_shows(rig, "Game over"));
    rig_close(rig);
}

TEST(looking_first_takes_the_same_key_again_or_enter)
{
    Rig *rig = rig_open("caution");
    rig_stage(rig, BESIDE_A_GOBLIN, 10, NULL);
    rig_tap(rig, '/');
    assert_true(rig->settings.look_first && ui_take_settings_change(rig->ui));
    rig_hold(rig, KEY_LEFT, 5);
    assert_string_equal(summarize(rig_prospect(rig), MOST_SENTENCES).title.text, "Step west");
    rig_tap(rig, KEY_UP);
    rig_tap(rig, KEY_ESCAPE);
    rig_tap(rig, KEY_ENTER);
    rig_tap(rig, '.');
    assert_true(rig_shows(rig, "turn 0"));
    rig_tap(rig, '.');
    rig_tap(rig, KEY_RIGHT);
    assert_true(rig_shows(rig, "turn 1"));
    rig_tap(rig, KEY_ENTER);
    assert_int_equal(rig_view(rig)->creatures.count, 0);

    rig_tap(rig, KEY_LEFT);
    assert_true(rig_shows(rig, "turn 3"));
    rig_close(rig);
}

TEST(the_key_for_looking_first_yields_to_the_players_own)
{
    Settings settings = settings_default();
    const Input press = {.kind = INPUT_KEY, .place = '/', .typed = '/'};
    assert_int_equal(binding_action(&settings, &press), ACTION_LOOK_FIRST);
    settings.keys[ACTION_MAP] = '/';
    assert_int_equal(binding_action(&settings, &press), ACTION_MAP);
}

TEST(stairs_that_the_hero_was_put_on_are_taken_by_their_key_or_a_click)
{
    Rig *rig = rig_open("caution");
    for (int by_mouse = 0; by_mouse < 2; by_mouse++) {
        rig_stage(rig, "######\n#@..>#\n######\n", 10, "blink_stone");
        rig_tap(rig, '1');
        rig_click(rig, (Point){4, 1});
        rig_tap(rig, '.');
        assert_true(rig_view(rig)->is_on_stairs && rig_view(rig)->depth == 1);
        if (by_mouse) {
            rig_click(rig, (Point){4, 1});
        } else {
            rig_tap(rig, '>');
        }
        assert_int_equal(rig_view(rig)->depth, 2);
    }
    rig_close(rig);
}

TEST(an_ally_neither_stops_travel_nor_draws_the_aim)
{
    Rig *rig = rig_open("caution");
    rig_extend(rig, "creatures: {extra: {glyph: x, health: 9, damage: 1, side: hero, sight: 1}}");
    rig_stage(rig, "@...........y......\n", 10, NULL);
    rig_hold(rig, KEY_RIGHT, 30);
    assert_int_equal(rig_view(rig)->hero.body.at.x, 18);
    rig_click(rig, (Point){12, 0});
    assert_int_equal(rig_view(rig)->hero.body.at.x, 12);

    rig_stage(rig, "y@...g\n", 10, "bow");
    rig_tap(rig, '1');
    for (int i = 0; i < 2; i++) {
        assert_int_equal(rig->ui->cursor.x, 5);
        rig_tap(rig, KEY_TAB);
    }
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hook_that_would_drop_the_hero_asks_and_says_whether_it_kills),
        cmocka_unit_test(stairs_ask_while_the_great_beast_lives),
        cmocka_unit_test(a_keg_is_first_aimed_under_a_mark_and_clear_of_the_hero),
        cmocka_unit_test(a_throw_is_first_aimed_past_the_foe_that_is_to_be_thrown),
        cmocka_unit_test(a_fire_pot_is_first_aimed_where_it_spares_the_hero),
        cmocka_unit_test(a_blow_that_comes_anyway_does_not_move_the_first_aim),
        cmocka_unit_test(a_fatal_wait_asks_unless_all_is_lost),
        cmocka_unit_test(travel_and_held_keys_stop_at_the_question),
        cmocka_unit_test(a_fatal_step_into_a_chasm_is_asked_about_once),
        cmocka_unit_test(a_step_and_enter_in_rhythm_do_not_run_on_into_going_on),
        cmocka_unit_test(a_scenarios_step_is_never_asked_about),
        cmocka_unit_test(looking_first_takes_the_same_key_again_or_enter),
        cmocka_unit_test(the_key_for_looking_first_yields_to_the_players_own),
        cmocka_unit_test(stairs_that_the_hero_was_put_on_are_taken_by_their_key_or_a_click),
        cmocka_unit_test(an_ally_neither_stops_travel_nor_draws_the_aim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
