/* Climbing, riding, parts and props: the keys, the mouse, and what is shown. */
#include "rig.h"

#include "forecast/summary.h"
#include "hud/actions.h"
#include "hud/card.h"
#include "shell/tiles.h"

#include <string.h>

/* A sleeper whose west column is its head, then hide, then a leg. */
static const char GIANT[] =
    "creatures: {extra: {glyph: Y, size: 3x3, health: 90, hide: 9, faces: west, traits: [climbable, sleeps],"
    " parts: {head: {cells: [[0, 0]], traits: [high, head], health: 30}, leg: {cells: [[0, 2]], health: 2}},"
    " attacks: [{kind: shot, verb: spits, range: 6, effect: {damage: 1}}]}}";

static const char ROOM[] = "###########\n"
                           "#.........#\n"
                           "#....y....#\n"
                           "#...@.....#\n"
                           "#.........#\n"
                           "#.........#\n"
                           "###########\n";

static const Point HEAD = {5, 2};
static const Point FLANK = {5, 3};
static const Point LEG = {5, 4};

static Rig *open_room(void)
{
    Rig *rig = rig_open("giants");
    rig_extend(rig, GIANT);
    rig_stage(rig, ROOM, 50, NULL);
    return rig;
}

static void type(Rig *rig, const char *keys)
{
    for (; *keys != '\0'; keys++) {
        rig_tap(rig, *keys);
    }
}

static const CreatureView *giant(const Rig *rig)
{
    return &rig_view(rig)->creatures.items[0];
}

static bool is_at(const Rig *rig, Point cell)
{
    return point_equal(rig_view(rig)->hero.body.at, cell);
}

static bool has_happened(const Rig *rig, FactKind kind)
{
    FOR_EACH (const Event, event, game_events(rig->game)) {
        if (event->fact.kind == kind) {
            return true;
        }
    }
    return false;
}

static bool card_says(const Rig *rig, Point cell, const char *text)
{
    Card card = card_for(rig_view(rig), topic_at(rig_view(rig), cell));
    bool says = strstr(card.rules.text, text) != NULL;
    FOR_EACH (const Words, fact, &card.facts) {
        says = says || strstr(fact->text, text) != NULL;
    }
    array_free(&card.facts);
    return says;
}

TEST(the_maneuver_key_twice_climbs_and_then_stabs_and_wait_stays_wait)
{
    Rig *rig = open_room();
    rig_tap(rig, 'f');
    assert_true(rig_shows(rig, "turn 0 - Maneuver"));
    assert_string_equal(summarize(rig_prospect(rig), MOST_SENTENCES).title.text, "Climb the extra");
    rig_tap(rig, 'f');
    assert_int_equal(rig_view(rig)->mount, giant(rig)->id);
    assert_true(is_at(rig, FLANK));
    type(rig, "f.");
    assert_true(rig_shows(rig, "turn 2"));
    assert_int_equal(giant(rig)->health, 90);
    type(rig, "ff");
    assert_true(has_happened(rig, FACT_STRUCK));
    assert_true(giant(rig)->health < 90);
    rig_close(rig);
}

TEST(a_direction_picks_where_to_climb_and_goads_from_the_head)
{
    Rig *rig = open_room();
    type(rig, "fe");
    assert_true(is_at(rig, HEAD));
    type(rig, "fa");
    assert_true(has_happened(rig, FACT_GOADED));
    rig_close(rig);
}

TEST(going_back_or_having_nothing_to_do_costs_no_turn)
{
    Rig *rig = open_room();
    rig_tap(rig, 'f');
    rig_tap(rig, KEY_ESCAPE);
    assert_true(rig_shows(rig, "turn 0"));
    assert_false(rig->ui->run.has_proposal);
    type(rig, "af");
    assert_true(rig_shows(rig, "turn 1"));
    rig_close(rig);
}

TEST(with_look_first_a_direction_shows_its_maneuver_before_it_acts)
{
    Rig *rig = open_room();
    rig->settings.look_first = true;
    type(rig, "fe");
    assert_int_equal(rig_view(rig)->turn, 0);
    assert_int_equal(rig_prospect(rig)->command.direction, NORTH_EAST);
    rig_tap(rig, 'e');
    assert_true(is_at(rig, HEAD));
    rig_close(rig);
}

TEST(the_mouse_alone_climbs_crosses_stabs_and_goads)
{
    Rig *rig = open_room();
    rig_press(rig, (Choice){hud_act, ACTION_MANEUVER});
    rig_click(rig, FLANK);
    assert_true(is_at(rig, FLANK));
    rig_click(rig, HEAD);
    assert_true(is_at(rig, HEAD));
    rig_press(rig, (Choice){hud_stab, 0});
    assert_int_equal(rig_prospect(rig)->command.kind, COMMAND_STAB);
    assert_true(view_part_health(giant(rig), &giant(rig)->def->parts.items[0]) < 30);
    rig_press(rig, (Choice){hud_act, ACTION_MANEUVER});
    rig_click(rig, point_step(rig_view(rig)->hero.body.at, WEST));
    assert_true(has_happened(rig, FACT_GOADED));
    rig_close(rig);
}

TEST(a_rider_does_not_explore_and_a_far_click_keeps_to_the_mount)
{
    Rig *rig = open_room();
    type(rig, "ffx");
    rig_click(rig, (Point){1, 3});
    assert_int_equal(rig_view(rig)->turn, 1);
    rig_click(rig, (Point){9, 3});
    assert_int_equal(rig_view(rig)->turn, 2);
    assert_int_not_equal(rig_view(rig)->mount, 0);
    rig_close(rig);
}

TEST(a_card_tells_the_part_that_is_pointed_at_and_the_rest_on_request)
{
    Rig *rig = open_room();
    assert_true(card_says(rig, HEAD, "Goad from here."));
    assert_true(card_says(rig, HEAD, "Your blow does 1 here."));
    assert_true(card_says(rig, LEG, "Your blow does 2 here."));
    assert_true(card_says(rig, LEG, "Head  30"));
    assert_false(card_says(rig, LEG, "Goad from here."));
    assert_false(card_says(rig, LEG, "Spits"));
    rig_point(rig, LEG);
    rig_tap(rig, '?');
    assert_true(rig_shows(rig, "Rules"));
    type(rig, "??");
    assert_true(rig_shows(rig, "Help"));
    rig_close(rig);
}

TEST(a_break_is_foretold_and_then_shows_in_every_set)
{
    static const char *const SETS[] = {"illustrated", "square", "terminal"};
    Rig *rig = open_room();
    Problems problems = {0};
    for (int i = 0; i < COUNT_OF(SETS); i++) {
        assert_true(tiles_use(rig->ui, SETS[i], &problems));
        rig_stage(rig, ROOM, 50, NULL);
        const Light whole = rig_cell_color(rig, LEG);
        rig_point(rig, LEG);
        assert_string_equal(summarize(rig_prospect(rig), MOST_SENTENCES).title.text,
                            "Strike the extra's leg");
        assert_non_null(strstr(prospect_tag(rig_prospect(rig), giant(rig)->id)->all.text, "leg broken"));
        rig_tap(rig, 'c');
        assert_true(card_says(rig, LEG, "Leg  broken"));
        assert_true(abs(rig_cell_color(rig, LEG).green - whole.green) > 5);
    }
    rig_close(rig);
}

TEST(a_mirrored_sprite_is_its_own_reflection)
{
    Rig *rig = open_room();
    Subject subject = {.sprite = "mammoth", .shape = shape_rectangle(6, 4), .cell = {0, 2}};
    const Canvas *drawn = &tileset_tile(rig->ui->tiles.set, &subject)->picture;
    subject.is_mirrored = true;
    subject.cell.x = 5;
    const Tile *mirrored = tileset_tile(rig->ui->tiles.set, &subject);
    assert_true(mirrored->ink.width > 0);
    FOR_EACH_CELL (at, canvas_bounds(drawn)) {
        assert_int_equal(*canvas_at(drawn, at.x, at.y),
                         *canvas_at(&mirrored->picture, drawn->width - 1 - at.x, at.y));
    }
    rig_close(rig);
}

TEST(each_hint_comes_when_its_rule_first_matters)
{
    Rig *rig = open_room();
    rig->settings.hints_seen = (1U << HINT_PROPS) - 1;
    rig_stage(rig, ROOM, 50, NULL);
    assert_int_equal(rig->ui->run.hint.hint, HINT_CLIMBING);
    type(rig, "ff");
    assert_int_equal(rig->ui->run.hint.hint, HINT_RIDING);
    rig_tap(rig, 'w');
    assert_int_equal(rig->ui->run.hint.hint, HINT_GOADING);
    rig_stage(rig, "#####\n#@.I#\n#####\n", 10, NULL);
    assert_int_equal(rig->ui->run.hint.hint, HINT_PROPS);
    rig_close(rig);
}

TEST(a_far_prop_is_walked_up_to_and_shoved_only_when_asked)
{
    Rig *rig = rig_open("giants");
    rig_stage(rig, "###########\n#@...I.g..#\n###########\n", 10, NULL);
    const Point pillar = {5, 1};
    assert_true(card_says(rig, pillar, "it topples"));
    rig_click(rig, (Point){9, 1});
    assert_int_equal(rig_view(rig)->props.count, 1);
    rig_stage(rig, "###########\n#@...I....#\n###########\n", 10, NULL);
    rig_click(rig, pillar);
    rig_tap(rig, 'x');
    assert_true(is_at(rig, (Point){4, 1}));
    rig_point(rig, pillar);
    assert_string_equal(summarize(rig_prospect(rig), MOST_SENTENCES).title.text, "Shove the pillar");
    assert_string_equal(summarize(rig_prospect(rig), MOST_SENTENCES).others.text, "The pillar topples.");
    assert_true(area_has(&rig_prospect(rig)->forecast.knock_ons.items[0].cells, (Point){7, 1}));
    assert_false(area_has(&rig_prospect(rig)->forecast.knock_ons.items[0].cells, (Point){10, 1}));
    assert_int_equal(rig_view(rig)->props.count, 1);
    rig_click(rig, pillar);
    assert_int_equal(rig_view(rig)->props.count, 0);
    rig_close(rig);
}

TEST(a_shoved_keg_shows_where_it_rolls_and_that_it_is_lit)
{
    Rig *rig = rig_open("giants");
    rig_stage(rig, "##########\n#@k......#\n##########\n", 10, NULL);
    rig_tap(rig, 'f');
    const Prospect *prospect = rig_prospect(rig);
    assert_non_null(strstr(summarize(prospect, MOST_SENTENCES).others.text, "The powder keg is lit."));
    assert_int_equal(prospect->shifts.count, 1);
    assert_true(prospect->shifts.items[0].to.at.x > 2);
    rig_close(rig);
}

TEST(pointing_at_what_hangs_overhead_shows_where_it_would_land)
{
    Rig *rig = rig_open("giants");
    rig_stage(rig, "########\n#......#\n#@..S..#\n#......#\n########\n", 10, NULL);
    const Point under = {5, 3};
    const Point clear = {6, 3};
    const Light before[] = {rig_cell_color(rig, under), rig_cell_color(rig, clear)};
    rig_point(rig, (Point){4, 2});
    assert_true(rig_cell_color(rig, under).green > before[0].green + 15);
    assert_int_equal(rig_cell_color(rig, clear).green, before[1].green);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_maneuver_key_twice_climbs_and_then_stabs_and_wait_stays_wait),
        cmocka_unit_test(a_direction_picks_where_to_climb_and_goads_from_the_head),
        cmocka_unit_test(going_back_or_having_nothing_to_do_costs_no_turn),
        cmocka_unit_test(with_look_first_a_direction_shows_its_maneuver_before_it_acts),
        cmocka_unit_test(the_mouse_alone_climbs_crosses_stabs_and_goads),
        cmocka_unit_test(a_rider_does_not_explore_and_a_far_click_keeps_to_the_mount),
        cmocka_unit_test(a_card_tells_the_part_that_is_pointed_at_and_the_rest_on_request),
        cmocka_unit_test(a_break_is_foretold_and_then_shows_in_every_set),
        cmocka_unit_test(a_mirrored_sprite_is_its_own_reflection),
        cmocka_unit_test(each_hint_comes_when_its_rule_first_matters),
        cmocka_unit_test(a_far_prop_is_walked_up_to_and_shoved_only_when_asked),
        cmocka_unit_test(a_shoved_keg_shows_where_it_rolls_and_that_it_is_lit),
        cmocka_unit_test(pointing_at_what_hangs_overhead_shows_where_it_would_land),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
