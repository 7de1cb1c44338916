/* Marks, and what they set off, as the player is shown them. */
#include "rig.h"

#include "forecast/summary.h"
#include "hud/card.h"
#include "view_words.h"

#include <string.h>

static bool is_shown_marked(Rig *rig, Point cell)
{
    FOR_EACH (const MarkView, mark, &run_wary_view(&rig->ui->run)->marks) {
        if (area_has(&mark->cells, cell)) {
            return true;
        }
    }
    return false;
}

static const Prospect *of_waiting(Rig *rig)
{
    return run_prospect(&rig->ui->run, (Command){.kind = COMMAND_WAIT});
}

static int brightness(Light color)
{
    return (color.red + color.green + color.blue) / 3;
}

/* An ogre marks the hero, who stands beside a keg. */
static Rig *open_marked_keg(void)
{
    Rig *rig = rig_open("marks");
    rig_stage(rig, "O.....k@......\n..............\n..............\n..............\n..............\n", 30,
              NULL);
    return rig;
}

TEST(the_blast_of_a_marked_keg_is_drawn_without_hue_and_has_a_card)
{
    Rig *rig = open_marked_keg();
    const Point blasted = {8, 1};
    const int plain = brightness(rig_cell_color(rig, blasted));
    rig_tap(rig, '.');
    assert_false(area_has(&rig_view(rig)->marks.items[0].cells, blasted));
    assert_true(brightness(rig_cell_color(rig, blasted)) > plain + 12);
    assert_false(is_shown_marked(rig, (Point){8, 3}));
    const View *view = run_wary_view(&rig->ui->run);
    assert_non_null(
        strstr(words_mark(view, topic_at(view, blasted).mark).text, "The powder keg strikes here"));
    assert_non_null(strstr(words_mark(view, topic_at(view, blasted).mark).text, "for 7 damage"));
    rig_close(rig);
}

TEST(a_held_key_stops_short_of_a_knock_on_and_a_route_goes_round_it)
{
    Rig *rig = rig_open("marks");
    rig_extend(rig,
               "props: {stalactite: {glyph: v, traits: [overhead], triggers: [{when: turn, do: {radius: 1, "
               "damage: 1}}]}}");
    static const char ROOM[] = "........\n@...S...\n........\n........\n";
    rig_stage(rig, ROOM, 10, NULL);
    rig_hold(rig, KEY_RIGHT, 6);
    assert_int_equal(rig_view(rig)->hero.body.at.x, 2);
    rig_click(rig, (Point){7, 1});
    assert_int_equal(rig_view(rig)->hero.body.at.x, 7);
    assert_int_equal(rig_view(rig)->hero.health, 10);
    rig_close(rig);
}

TEST(a_shove_shows_the_whole_chain)
{
    Rig *rig = rig_open("marks");
    rig_stage(rig, "...........\n.@k...k....\n...........\n", 30, NULL);
    rig_point(rig, (Point){2, 1});
    const Forecast *forecast = &rig_prospect(rig)->forecast;
    assert_int_equal(forecast->knock_ons.count, 2);
    assert_true(area_has(&forecast->knock_ons.items[0].cells, (Point){3, 1}));
    assert_true(area_has(&forecast->knock_ons.items[1].cells, (Point){8, 1}));
    assert_false(area_has(&forecast->knock_ons.items[1].cells, (Point){9, 1}));

    rig_stage(rig, "#########\n#@b....g#\n#########\n", 30, NULL);
    rig_point(rig, (Point){2, 1});
    for (int x = 3; x <= 7; x++) {
        assert_true(area_has(&rig_prospect(rig)->forecast.knock_ons.items[0].cells, (Point){x, 1}));
    }
    rig_close(rig);
}

/* Returns how many blows of props there were. */
static int assert_props_strike_what_was_shown(Rig *rig)
{
    Area shown = area_around((Point){0, 0});
    FOR_EACH_CELL (cell, terrain_bounds(rig_view(rig)->terrain)) {
        if (is_shown_marked(rig, cell) || !terrain_is_known(rig_view(rig)->terrain, cell)) {
            area_add(&shown, cell);
        }
    }
    run_play(&rig->ui->run, (Command){.kind = COMMAND_WAIT});
    int count = 0;
    FOR_EACH (const Event, event, game_events(rig->game)) {
        const bool is_blow = event->fact.kind == FACT_IMPACT && party_is_prop(event->fact.subject);
        for (AreaWalk walk = area_walk(&event->cells); is_blow && area_next(&walk);) {
            assert_true(area_has(&shown, walk.cell) ||
                        terrain_is_solid(terrain_at(rig_view(rig)->terrain, walk.cell)));
        }
        count += is_blow;
    }
    return count;
}

TEST(no_prop_strikes_a_cell_that_was_shown_as_plain)
{
    Rig *rig = rig_open("marks");
    Rng rng = rng_stream(1, "rooms", 0);
    int blows = 0;
    for (int room = 0; room < 30; room++) {
        rig_stage_crowd(rig, &rng, (Extent){9, 9}, "OkkIIUUSS");
        for (int turn = 0; turn < 6 && run_awaits_move(&rig->ui->run); turn++) {
            blows += assert_props_strike_what_was_shown(rig);
        }
    }
    assert_true(blows > 40);
    rig_close(rig);
}

TEST(waiting_tells_of_a_swap)
{
    Rig *rig = rig_open("marks");
    rig_extend(rig,
               "creatures: {extra: {name: imp, glyph: i, health: 5, attacks: [{kind: shot, range: 6, effect: "
               "{swap: true}}]}}");
    rig_stage(rig, "@...y\n.....\n", 10, NULL);
    rig_tap(rig, '.');
    assert_non_null(
        strstr(summarize(of_waiting(rig), MOST_SENTENCES).hero.text, "You swap places with the imp."));
    rig_close(rig);
}

TEST(a_long_forecast_counts_what_it_leaves_out)
{
    static const Label STATUSES[] = {{.name = "wet"}, {.name = "cold"}};
    const CreatureDef def = {.label.name = "rat"};
    Prospect prospect = {.forecast.takes_turn = true};
    for (int id = 1; id <= 9; id++) {
        const Party who = {&def, id, .is_hero = id == 9};
        array_push(&prospect.notes, (Note){FACT_STATUS, who, .thing = &STATUSES[id % 2]});
        array_push(&prospect.notes, (Note){id == 8 ? FACT_DIED : FACT_HURT, who, .amount = id});
    }
    const Summary summary = summarize(&prospect, MOST_SENTENCES);
    assert_string_equal(summary.hero.text, "You take 9. You are cold.");
    assert_string_equal(
        summary.others.text,
        "The rat dies. Another rat takes 1. Another rat takes 2. Another rat takes 3. Also 4 hurt.");
    prospect_free(&prospect);
}

TEST(a_props_card_is_in_sentences)
{
    Rig *rig = rig_open("marks");
    rig_extend(rig,
               "props: {urn: {glyph: u, triggers: [{when: disturbed, verb: tips, do: [{on: ahead, length: 3, "
               "damage: 2, stun: 1}, {on: other, damage: 1}, {spent: true}]}]}}");
    assert_string_equal(describe_prop(content_find(rig->extended, SECTION_PROPS, "urn")).text,
                        "If shoved or hit, it tips. Anything in the 3 cells beyond it takes 2 damage and is "
                        "stunned for 1 turn. "
                        "The culprit takes 1 damage.\nStep into it to shove it. It works once.");
    assert_string_equal(describe_prop(content_find(rig->extended, SECTION_PROPS, "powder_keg")).text,
                        "If shoved, it moves up to 3 cells. It soon explodes.\nIf hit or beside fire, it "
                        "explodes. Anything within 2 cells takes 7 damage. Walls and bridges break. The roof "
                        "shakes.\nStep into it to shove it.");
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_blast_of_a_marked_keg_is_drawn_without_hue_and_has_a_card),
        cmocka_unit_test(a_held_key_stops_short_of_a_knock_on_and_a_route_goes_round_it),
        cmocka_unit_test(a_shove_shows_the_whole_chain),
        cmocka_unit_test(no_prop_strikes_a_cell_that_was_shown_as_plain),
        cmocka_unit_test(waiting_tells_of_a_swap),
        cmocka_unit_test(a_long_forecast_counts_what_it_leaves_out),
        cmocka_unit_test(a_props_card_is_in_sentences),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
