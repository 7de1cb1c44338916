/* What the screen says will happen: on the map, on the forecast's card and on a creature's. */
#include "rig.h"

#include "forecast/summary.h"
#include "hud/actions.h"
#include "hud/card.h"
#include "map/clutter.h"

#include <string.h>

static const char BESIDE_AN_OGRE[] = "#######\n#.....#\n#.@O..#\n#.....#\n#######\n";

static const Prospect *of_waiting(Rig *rig)
{
    return run_prospect(&rig->ui->run, (Command){.kind = COMMAND_WAIT});
}

static const char *tag_of(const Prospect *prospect, const CreatureView *creature)
{
    const Tag *tag = prospect_tag(prospect, creature->id);
    return tag != NULL ? tag->all.text : "";
}

static void wait_for_marks(Rig *rig)
{
    for (int turn = 0; turn < 5 && rig_view(rig)->marks.count == 0; turn++) {
        rig_tap(rig, '.');
    }
    assert_int_equal(rig_view(rig)->marks.count, 1);
}

static bool card_says(const Rig *rig, Topic topic, const char *text)
{
    Card card = card_for(rig_view(rig), topic);
    bool says = strstr(card.rules.text, text) != NULL;
    FOR_EACH (const Words, fact, &card.facts) {
        says = says || strstr(fact->text, text) != NULL;
    }
    array_free(&card.facts);
    return says;
}

TEST(pointing_at_a_blow_shows_the_death_and_the_reply_of_the_other)
{
    Rig *rig = rig_open("forecast");
    rig_stage(rig, "#####\n#g@g#\n#####\n", 10, NULL);
    rig_tap(rig, '.');
    rig_point(rig, (Point){3, 1});
    const Prospect *prospect = rig_prospect(rig);
    const Summary summary = summarize(prospect, MOST_SENTENCES);
    assert_string_equal(summary.title.text, "Strike the goblin");
    assert_string_equal(summary.others.text, "The goblin dies.");
    assert_string_equal(summary.hero.text, "You take 1.");
    assert_string_equal(tag_of(prospect, view_body_at(rig_view(rig), (Point){3, 1})), "dies");
    assert_string_equal(tag_of(prospect, &rig_view(rig)->hero), "−1");
    assert_int_equal(prospect->swings.count, 1);
    assert_int_equal(prospect->swings.items[0].from.x, 1);
    assert_int_equal(of_waiting(rig)->swings.count, 2);
    rig_close(rig);
}

TEST(a_click_on_any_neighbour_does_what_pointing_at_it_showed)
{
    Rig *rig = rig_open("forecast");
    int shown = 0;
    for (Direction way = NORTH; way <= NORTH_WEST; way++) {
        rig_stage(rig, "#######\n#.#...#\n#.@O..#\n#~g...#\n#######\n", 30, NULL);
        wait_for_marks(rig);
        const Point cell = point_step(rig_view(rig)->hero.body.at, way);
        Command command = {0};
        if (hud_cell_command(rig->ui, cell, &command)) {
            rig_point(rig, cell);
            const Fate told = rig_prospect(rig)->forecast.next.hero;
            rig_click(rig, cell);
            assert_true(point_equal(rig_view(rig)->hero.body.at, told.at));
            assert_int_equal(rig_view(rig)->hero.health, told.health);
            shown++;
        }
    }
    assert_in_range(shown, 5, 8);
    rig_close(rig);
}

TEST(a_dodge_shows_the_opening_and_where_the_hero_ends_up)
{
    Rig *rig = rig_open("forecast");
    rig_extend(rig, "creatures: {ogre: {glyph: O, size: 2x2, health: 14, attacks: [{kind: sweep, effect: "
                    "{damage: 3}}]}}");
    rig_stage(rig, BESIDE_AN_OGRE, 10, NULL);
    wait_for_marks(rig);
    assert_non_null(strstr(tag_of(of_waiting(rig), &rig_view(rig)->hero), "−"));
    rig_point(rig, (Point){1, 2});
    const Prospect *prospect = rig_prospect(rig);
    assert_string_equal(summarize(prospect, MOST_SENTENCES).hero.text,
                        "You regain 1 nerve. You take no damage.");
    assert_non_null(strstr(tag_of(prospect, &rig_view(rig)->creatures.items[0]), "stunned"));
    assert_int_equal(prospect->shifts.count, 1);
    assert_true(point_equal(prospect->shifts.items[0].to.at, (Point){1, 2}));
    rig_close(rig);
}

TEST(marks_show_who_dies_and_what_breaks_when_they_land)
{
    Rig *rig = rig_open("forecast");
    rig_extend(rig, "creatures: {behemoth: {glyph: B, size: 3x3, health: 50, attacks: [{kind: charge, range: "
                    "9, effect: {damage: 5, breaks: true}}]},\n"
                    "  extra: {glyph: x, health: 1, ai: still}}");
    rig_stage(rig, "###########\n###....B..#\n###@.y....#\n###.......#\n###########\n", 30, NULL);
    wait_for_marks(rig);
    const Prospect *prospect = of_waiting(rig);
    const Tag *tag = prospect_tag(prospect, view_body_at(rig_view(rig), (Point){5, 2})->id);
    assert_string_equal(tag->harms.text, "dies");
    assert_int_equal(prospect->broken.count, 3);
    assert_non_null(strstr(summarize(prospect, MOST_SENTENCES).later.text, "The wall breaks."));
    rig_close(rig);
}

TEST(the_forecast_follows_marks_that_growing_puts_off)
{
    Rig *rig = rig_open("forecast");
    rig_stage(rig, "##########\n#........#\n#..@...O.#\n#........#\n##########\n", 30, "growth_draught");
    wait_for_marks(rig);
    const Command drink = {.kind = COMMAND_USE, .item = rig_view(rig)->pack.items[0].def};
    const Forecast *forecast = &run_prospect(&rig->ui->run, drink)->forecast;
    assert_int_equal(forecast->next.hero.health, 30);
    assert_true(forecast->waits > 0 && forecast->landed.hero.health < 30);
    rig_close(rig);
}

TEST(a_coming_blow_is_drawn_in_every_set_and_under_haste)
{
    Rig *rig = rig_open("forecast");
    rig_stage(rig, "####\n#@g#\n####\n", 30, "haste_draught");
    rig_tap(rig, '.');
    rig_tap(rig, '1');
    int free_moves = 0;
    for (int move = 0; move < 3; move++) {
        free_moves += rig_view(rig)->has_free_move;
        assert_int_equal(of_waiting(rig)->forecast.is_free, rig_view(rig)->has_free_move);
        assert_int_equal(of_waiting(rig)->swings.count, 1);
        assert_int_equal(of_waiting(rig)->swings.items[0].amount, 1);
        const uint64_t with_blow = rig_frame_hash(rig);
        rig->ui->run.of_waiting.swings.items[0].amount = 7;
        rig_draw(rig);
        assert_true(rig_frame_hash(rig) != with_blow);
        rig_tap(rig, KEY_F1 + 1);
        rig_tap(rig, '.');
    }
    assert_true(free_moves > 0);
    rig_close(rig);
}

TEST(a_forecast_is_made_only_when_the_command_or_the_turn_changes)
{
    Rig *rig = rig_open("forecast");
    rig_stage(rig, "#####\n#.@.#\n#####\n", 10, NULL);
    rig_point(rig, (Point){1, 1});
    int *waits = &rig->ui->run.of_other.forecast.waits;
    *waits = 99;
    rig_point(rig, (Point){2, 1});
    rig_point(rig, (Point){1, 1});
    assert_int_equal(*waits, 99);
    assert_false(ui_is_moving(rig->ui));
    rig_point(rig, (Point){3, 1});
    assert_int_equal(*waits, 0);
    *waits = 99;
    rig_tap(rig, '.');
    rig_point(rig, (Point){3, 1});
    assert_int_equal(*waits, 0);
    rig_close(rig);
}

TEST(pointing_at_a_draught_in_the_pack_forecasts_it)
{
    Rig *rig = rig_open("forecast");
    rig_stage(rig, "#####\n#.@.#\n#...#\n#####\n", 10, "growth_draught");
    Point row = {0};
    FOR_EACH (const Hotspot, hotspot, &rig->ui->hotspots) {
        row = hotspot->click.run == hud_use ? rect_center(hotspot->area) : row;
    }
    rig_send(rig, (Input){.kind = INPUT_POINT, .at = row});
    assert_string_equal(tag_of(rig_prospect(rig), &rig_view(rig)->hero), "grows");
    assert_int_equal(rig_prospect(rig)->shifts.items[0].to.cells.count, 4);
    rig_close(rig);
}

TEST(an_orc_that_will_mark_reads_differently_from_one_that_will_hit)
{
    Rig *rig = rig_open("forecast");
    rig_stage(rig, "#######\n#.....#\n#.@.o.#\n#.....#\n#######\n", 99, NULL);
    int marks = 0;
    int hits = 0;
    for (int turn = 0; turn < 12; turn++) {
        const Topic orc = {.body = &rig_view(rig)->creatures.items[0], .waiting = of_waiting(rig)};
        const bool will_mark = card_says(rig, orc, "it winds up, then chops");
        const bool will_hit = card_says(rig, orc, "it hits you for 1");
        assert_true(!will_mark || card_says(rig, orc, "Chops: ready."));
        hits += will_hit && card_says(rig, orc, "Chops: ready in ");
        marks += will_mark;
        const int health = rig_view(rig)->hero.health;
        const bool was_marked = rig_view(rig)->marks.count > 0;
        rig_tap(rig, '.');
        assert_int_equal(will_mark, !was_marked && rig_view(rig)->marks.count > 0);
        assert_int_equal(will_hit, rig_view(rig)->hero.health == health - 1);
    }
    assert_true(marks > 0 && hits > 0);
    rig_close(rig);
}

TEST(a_card_drops_a_spell_with_the_part_that_cast_it)
{
    Rig *rig = rig_open("forecast");
    rig_extend(rig, "creatures: {extra: {glyph: x, size: 2x1, health: 9, ai: still,\n"
                    "  parts: {horn: {cells: [[0, 0]], health: 1}},\n"
                    "  spell: {every: 9, part: horn, effect: {summon: rat}}}}");
    rig_stage(rig, "#######\n#@y...#\n#######\n", 10, NULL);
    assert_true(card_says(rig, (Topic){.body = &rig_view(rig)->creatures.items[0]}, "Summons a rat: ready"));
    rig_tap(rig, 'd');
    assert_false(card_says(rig, (Topic){.body = &rig_view(rig)->creatures.items[0]}, "Summons a rat: ready"));
    rig_close(rig);
}

TEST(a_card_gives_the_aimed_items_result_and_then_the_status)
{
    Rig *rig = rig_open("forecast");
    rig_extend(rig, "statuses: {poisoned: {damage: -1}}\n"
                    "creatures: {extra: {glyph: x, health: 9, ai: still}}\n"
                    "items: {dart: {glyph: d, use: {aim: creature, range: 5,\n"
                    "  effect: {damage: 3, status: poisoned, turns: 5}}}}");
    rig_stage(rig, "#######\n#@..y.#\n#######\n", 10, "dart");
    rig_tap(rig, '1');
    const Topic aimed_at = {.body = &rig_view(rig)->creatures.items[0], .aimed = rig_prospect(rig)};
    assert_true(card_says(rig, aimed_at, "After the dart: −3, poisoned."));
    assert_false(card_says(rig, aimed_at, "Your blow"));
    rig_tap(rig, KEY_ENTER);
    assert_true(card_says(rig, (Topic){.body = &rig_view(rig)->creatures.items[0]}, " turns. -1 damage."));
    rig_close(rig);
}

TEST(a_card_says_that_a_body_cannot_be_resized)
{
    Rig *rig = rig_open("forecast");
    rig_extend(rig, "creatures: {extra: {glyph: x, health: 9, limbs: {kind: chain, length: 2}}}");
    rig_stage(rig, "#########\n#@..y...#\n#.......#\n#########\n", 10, "shrinking_wand");
    rig_tap(rig, '1');
    const CreatureView *snake = &rig_view(rig)->creatures.items[0];
    assert_true(card_says(rig, (Topic){.body = snake}, "cannot be resized"));
    assert_true(card_says(rig, (Topic){.body = snake, .aimed = rig_prospect(rig)}, "cannot change size"));
    rig_close(rig);
}

TEST(a_label_keeps_clear_of_bodies_and_of_other_labels)
{
    const Rect bounds = {0, 0, 400, 400};
    const Rect pack[] = {{180, 180, 40, 40}, {180, 140, 40, 40}, {220, 180, 40, 40}, {180, 220, 40, 40}};
    Clutter clutter = {0};
    for (int i = 0; i < COUNT_OF(pack); i++) {
        array_push(&clutter, (Sight){pack[i], SIGHT_BODY});
    }
    Rect labels[COUNT_OF(pack)];
    for (int i = 0; i < COUNT_OF(pack); i++) {
        labels[i] = (Rect){0, 0, 70, 20};
        assert_true(clutter_place(&clutter, bounds, pack[i], &labels[i]));
        for (int other = 0; other < COUNT_OF(pack); other++) {
            assert_false(rects_meet(labels[i], pack[other]));
            assert_false(other < i && rects_meet(labels[i], labels[other]));
        }
    }
    array_free(&clutter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pointing_at_a_blow_shows_the_death_and_the_reply_of_the_other),
        cmocka_unit_test(a_click_on_any_neighbour_does_what_pointing_at_it_showed),
        cmocka_unit_test(a_dodge_shows_the_opening_and_where_the_hero_ends_up),
        cmocka_unit_test(marks_show_who_dies_and_what_breaks_when_they_land),
        cmocka_unit_test(the_forecast_follows_marks_that_growing_puts_off),
        cmocka_unit_test(a_coming_blow_is_drawn_in_every_set_and_under_haste),
        cmocka_unit_test(a_forecast_is_made_only_when_the_command_or_the_turn_changes),
        cmocka_unit_test(pointing_at_a_draught_in_the_pack_forecasts_it),
        cmocka_unit_test(an_orc_that_will_mark_reads_differently_from_one_that_will_hit),
        cmocka_unit_test(a_card_drops_a_spell_with_the_part_that_cast_it),
        cmocka_unit_test(a_card_gives_the_aimed_items_result_and_then_the_status),
        cmocka_unit_test(a_card_says_that_a_body_cannot_be_resized),
        cmocka_unit_test(a_label_keeps_clear_of_bodies_and_of_other_labels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
