/* Exploring and travelling by the keys: where they end, and what the player is told. */
#include "rig.h"

#include <string.h>

static const char CHAMBER[] = "##########\n"
                              "#.@.:..!_#\n"
                              "#...#....#\n"
                              "##########\n";

static int open_rig(void **state)
{
    *state = rig_open("journeys");
    return 0;
}

static int close_rig(void **state)
{
    rig_close(*state);
    return 0;
}

static void tap(Rig *rig, Key key, int times)
{
    for (int i = 0; i < times; i++) {
        rig_tap(rig, key);
    }
}

static void assert_told(const Rig *rig, const char *text)
{
    const Log *log = &rig->ui->run.log;
    assert_true(log->count > 0);
    if (strstr(log->items[log->count - 1].words.text, text) == NULL) {
        fail_msg("expected \"%s\", but found \"%s\"", text, log->items[log->count - 1].words.text);
    }
}

static Point hero_at(const Rig *rig)
{
    return rig_view(rig)->hero.body.at;
}

/* Drinks the first item, and waits until it has that many turns left. */
static void drink(Rig *rig, int turns_left)
{
    rig_tap(rig, '1');
    tap(rig, '.', rig_view(rig)->hero.resized_turns - turns_left);
}

TEST(travel_takes_the_long_way_round_a_troll_that_has_left_sight)
{
    Rig *rig = *state;
    rig_extend(
        rig,
        "creatures: {troll: {glyph: T, size: 2x2, health: 20, traits: [opens_doors, wary], retreats: 3, "
        "attacks: ["
        "{kind: sweep, effect: {damage: 3}}, {kind: shot, range: 4, effect: {damage: 2, pull: true}}]}}");
    rig_stage(rig,
              "############################\n"
              "####################.....###\n"
              "#........@..........t....>.#\n"
              "#.##################.....#.#\n"
              "#.########################.#\n"
              "#..........................#\n"
              "############################\n",
              10, "map_scroll");
    rig_tap(rig, '1');
    rig_tap(rig, '>');
    assert_told(rig, "You see the troll.");
    for (int i = 0; i < 3 && rig_view(rig)->depth == 1; i++) {
        rig_tap(rig, '>');
    }
    assert_int_equal(rig_view(rig)->depth, 2);
    assert_in_range(rig_view(rig)->turn, 40, 60);
}

TEST(exploring_names_the_sleeper_that_plugs_the_way)
{
    Rig *rig = *state;
    rig_stage(rig,
              "##################################\n"
              "#>.......@.B................######\n"
              "###########...#############.######\n"
              "###########...#############.....##\n"
              "##################################\n",
              10, NULL);
    tap(rig, 'x', 4);
    assert_told(rig, "The behemoth is in the way.");
    const int turn = rig_view(rig)->turn;
    rig_tap(rig, 'x');
    assert_int_equal(rig_view(rig)->turn, turn);
}

TEST(only_a_hunter_that_can_get_at_the_hero_stops_exploring)
{
    Rig *rig = *state;
    rig_stage(rig, "..._.#\n.@._g#\n..._.#\n.#####\n....!#\n", 10, NULL);
    tap(rig, '.', 2);
    assert_int_equal(rig_view(rig)->creatures.items[0].intent, INTENT_HUNTING);
    tap(rig, 'x', 3);
    assert_int_equal(rig_view(rig)->pack.count, 1);

    rig_stage(rig, "..._.#\n.@._g#\n.....#\n.#####\n....!#\n", 10, NULL);
    rig_tap(rig, '.');
    rig_tap(rig, 'x');
    assert_told(rig, "You cannot explore with the goblin so close.");
    assert_int_equal(rig_view(rig)->turn, 1);
}

TEST(exploring_stops_before_the_blast_of_a_marked_keg)
{
    Rig *rig = *state;
    rig_stage(rig, "O.....k@....!\n.............\n", 10, NULL);
    rig_tap(rig, '.');
    assert_int_equal(rig_view(rig)->marks.count, 1);
    rig_tap(rig, 'x');
    assert_told(rig, "The marks are in the way. Go a step at a time.");
    assert_int_equal(rig_view(rig)->turn, 1);
}

TEST(journeys_and_held_keys_stop_short_of_a_waiting_hunter)
{
    static const char SHORE[] = ".....e.\n@.....!\n";
    Rig *rig = *state;
    rig_stage(rig, SHORE, 10, NULL);
    rig_hold(rig, KEY_RIGHT, 9);
    assert_int_equal(hero_at(rig).x, 3);

    rig_stage(rig, SHORE, 10, NULL);
    rig_click(rig, (Point){6, 1});
    assert_told(rig, "You stop short of the eel.");
    assert_int_equal(hero_at(rig).x, 3);

    rig_stage(rig, SHORE, 10, NULL);
    tap(rig, 'x', 2);
    assert_told(rig, "You cannot explore with the eel so close.");
    assert_int_equal(hero_at(rig).x, 3);
}

TEST(exploring_enters_a_chamber_only_with_time_to_leave_it)
{
    Rig *rig = *state;
    for (int turns = 1; turns <= 16; turns++) {
        rig_stage(rig, CHAMBER, 10, "shrinking_draught");
        drink(rig, turns);
        tap(rig, 'x', 4);
        assert_in_range(hero_at(rig).x, 1, 3);
        const bool has_time = turns >= 5 + 4 + 3;
        assert_int_equal(rig_view(rig)->pack.count, has_time);
        if (turns == 4) {
            assert_told(rig, "would wear off");
        }
    }
}

TEST(exploring_leads_out_of_a_chamber_that_the_player_entered)
{
    Rig *rig = *state;
    rig_stage(rig, CHAMBER, 10, "shrinking_draught");
    drink(rig, 5);
    tap(rig, KEY_RIGHT, 3);
    rig_tap(rig, 'x');
    assert_int_equal(hero_at(rig).x, 3);
}

TEST(a_click_beyond_a_crack_is_obeyed_however_late)
{
    Rig *rig = *state;
    rig_stage(rig, CHAMBER, 10, "shrinking_draught");
    drink(rig, 5);
    rig_click(rig, (Point){7, 1});
    assert_int_equal(hero_at(rig).x, 7);
}

TEST(travel_takes_no_short_cut_that_would_close_on_the_hero)
{
    static const char SHORT_CUT[] = "@:....:>\n"
                                    ".######.\n"
                                    "........\n";
    Rig *rig = *state;
    rig_stage(rig, SHORT_CUT, 10, "shrinking_draught");
    drink(rig, 4);
    rig_tap(rig, '>');
    assert_told(rig, "would wear off");
    assert_int_equal(hero_at(rig).x, 0);

    rig_stage(rig, SHORT_CUT, 10, "shrinking_draught");
    drink(rig, 9);
    const int start = rig_view(rig)->turn;
    rig_tap(rig, '>');
    assert_int_equal(rig_view(rig)->depth, 2);
    assert_int_equal(rig_view(rig)->turn - start, 7);
}

TEST(exploring_leaves_no_grown_hero_on_an_island)
{
    Rig *rig = *state;
    for (int turns = 1; turns <= 20; turns++) {
        rig_stage(rig, "@.._...!\n..._....\n", 10, "growth_draught");
        drink(rig, turns);
        tap(rig, 'x', 4);
        assert_in_range(hero_at(rig).x, 0, 2);
        if (turns == 20) {
            assert_int_equal(rig_view(rig)->pack.count, 1);
        }
    }
}

TEST(exploring_takes_an_item_in_sight_before_a_nearer_doorway)
{
    Rig *rig = *state;
    rig_stage(rig, ".!+@......!\n", 10, NULL);
    rig_tap(rig, 'x');
    assert_told(rig, "You see the");
    assert_int_equal(rig_view(rig)->pack.count, 1);
}

TEST(fire_is_blamed_when_it_is_in_the_way_and_only_then)
{
    Rig *rig = *state;
    rig_stage(rig, "!;..........@\n", 10, "map_scroll");
    rig_tap(rig, '1');
    rig_tap(rig, 'x');
    assert_told(rig, "ground that hurts");

    rig_stage(rig, ";..@\n", 10, NULL);
    rig_tap(rig, 'x');
    assert_told(rig, "There is no more");
}

TEST(a_click_beside_a_large_hero_steps_toward_that_cell)
{
    Rig *rig = *state;
    rig_stage(rig, "........\n........\n........\n...@....\n........\n........\n........\n", 10,
              "growth_draught");
    rig_tap(rig, '1');
    for (Direction way = NORTH; way <= NORTH_WEST; way++) {
        const Point from = rig_view(rig)->hero.body.at;
        assert_true(body_is_large(&rig_view(rig)->hero.body));
        rig_click(rig, maneuver_cell(rig_view(rig), (Command){.kind = COMMAND_MOVE, .direction = way}));
        assert_true(point_equal(rig_view(rig)->hero.body.at, point_step(from, way)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(travel_takes_the_long_way_round_a_troll_that_has_left_sight),
        cmocka_unit_test(exploring_names_the_sleeper_that_plugs_the_way),
        cmocka_unit_test(only_a_hunter_that_can_get_at_the_hero_stops_exploring),
        cmocka_unit_test(journeys_and_held_keys_stop_short_of_a_waiting_hunter),
        cmocka_unit_test(exploring_stops_before_the_blast_of_a_marked_keg),
        cmocka_unit_test(exploring_enters_a_chamber_only_with_time_to_leave_it),
        cmocka_unit_test(exploring_leads_out_of_a_chamber_that_the_player_entered),
        cmocka_unit_test(a_click_beyond_a_crack_is_obeyed_however_late),
        cmocka_unit_test(travel_takes_no_short_cut_that_would_close_on_the_hero),
        cmocka_unit_test(exploring_leaves_no_grown_hero_on_an_island),
        cmocka_unit_test(exploring_takes_an_item_in_sight_before_a_nearer_doorway),
        cmocka_unit_test(a_click_beside_a_large_hero_steps_toward_that_cell),
        cmocka_unit_test(fire_is_blamed_when_it_is_in_the_way_and_only_then),
    };
    return cmocka_run_group_tests(tests, open_rig, close_rig);
}
