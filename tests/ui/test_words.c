/* What labels, lists and cards say must be so. */
#include "rig.h"

#include "forecast/summary.h"
#include "parts.h"
#include "play/maneuvers.h"
#include "view_words.h"

#include "underfoot/narration/narration.h"

static const CreatureView *first_creature(const Rig *rig)
{
    return &rig_view(rig)->creatures.items[0];
}

TEST(the_best_blow_allows_for_hide_and_names_the_part)
{
    Rig *rig = rig_open("words");
    rig_extend(rig, "creatures: {extra: {glyph: y, size: 2x2, health: 30, hide: 9, ai: still}}");
    rig_stage(rig, "@y.\n...\n", 10, NULL);
    assert_string_equal(words_best_blow(first_creature(rig)).text, "strike for 1");
    rig_close(rig);

    rig = rig_open("words");
    rig_extend(rig, "creatures: {extra: {glyph: y, size: 2x2, health: 30, hide: 9, ai: still, "
                    "parts: {toe: {cells: [[0, 1]], tender: 3}}}}");
    rig_stage(rig, "@y.\n...\n", 10, NULL);
    assert_string_equal(words_best_blow(first_creature(rig)).text,
                        words("strike its toe for %d", rig_view(rig)->hero.damage + 3).text);
    rig_close(rig);
}

TEST(no_climb_is_offered_from_beside_ice)
{
    Rig *rig = rig_open("words");
    rig_extend(rig, "creatures: {extra: {glyph: y, size: 2x2, health: 30, traits: [climbable, sleeps], "
                    "parts: {flank: {cells: [[0, 0], [0, 1]], traits: [icy], health: 4}}}}");
    rig_stage(rig, "@y..\n....\n", 10, NULL);
    assert_true(first_creature(rig)->can_be_climbed && has_icy_part(first_creature(rig)));
    assert_null(giant_to_climb(rig_view(rig)));
    rig_stage(rig, ".y.@\n....\n", 10, NULL);
    assert_non_null(giant_to_climb(rig_view(rig)));
    rig_close(rig);
}

TEST(a_broken_handhold_loses_its_sign)
{
    Rig *rig = rig_open("words");
    rig_extend(rig, "creatures: {extra: {glyph: y, size: 2x2, health: 30, ai: still, "
                    "parts: {strap: {cells: [[0, 0]], traits: [handhold], health: 1}}}}");
    rig_stage(rig, "@y.\n...\n", 10, NULL);
    const PartDef *strap = &first_creature(rig)->def->parts.items[0];
    assert_string_equal(words_rider_signs(first_creature(rig), strap).text, SIGN_HANDHOLD);
    rig_tap(rig, KEY_RIGHT);
    assert_string_equal(words_rider_signs(first_creature(rig), strap).text, "");
    rig_close(rig);
}

TEST(a_giant_that_goes_for_bait_is_said_to)
{
    Rig *rig = rig_open("words");
    rig_extend(
        rig, "creatures: {extra: {glyph: y, size: 2x2, health: 30, damage: 1, ai: chase, traits: [hungry]}}");
    rig_stage(rig, "@......y.\n..m......\n", 10, NULL);
    rig_tap(rig, '.');
    assert_string_equal(words_intent(rig_view(rig), first_creature(rig)).text, "after the haunch of meat");
    rig_close(rig);
}

TEST(a_status_that_is_renewed_shows_no_turns)
{
    StatusDef chained = {.label.name = "chained"};
    const StatusTimer timer = {.def = &chained, .until = 2};
    const View view = {0};
    assert_non_null(strstr(words_status(&view, &timer).text, "turn"));
    chained.renewed = true;
    assert_string_equal(words_status(&view, &timer).text, "Chained");
}

TEST(a_hasted_hero_is_told_of_moves_and_not_turns)
{
    View view = {0};
    const CreatureView ogre = {
        .intent = INTENT_WINDING_UP, .intent_turns = 2, .attack = &(AttackDef){.verb = "stomps"}};
    assert_string_equal(words_intent(&view, &ogre).text, "stomps in 2 turns");
    view.hasted_turns = 5;
    view.has_free_move = true;
    assert_string_equal(words_intent(&view, &ogre).text, "stomps in 4 moves");
}

TEST(a_spell_is_told_by_what_it_does)
{
    EffectStep step = {.kind = STEP_SUMMON, .thing = &(Label){.name = "imp"}};
    const SpellDef spell = {.on = SPELL_ON_ALLY, .effect = {&step, 1}};
    assert_string_equal(words_spell(&spell).text, "summons an imp");
    step.kind = STEP_HEAL;
    assert_string_equal(words_spell(&spell).text, "heals an ally");
}

TEST(a_wound_of_nothing_is_told_only_of_the_heros_blow)
{
    Rig *rig = rig_open("words");
    const Party shell = {.id = 2, .def = content_find(rig->content, SECTION_CREATURES, "goblin")};
    Fact wound = {.kind = FACT_HURT, .subject = shell, .harm = HARM_BURN};
    Forecast forecast = {.answered = 1};
    array_push(&forecast.landed.facts, wound);
    Notes notes = {0};
    notes_take(&notes, &forecast);
    assert_int_equal(notes.count, 0);
    assert_string_equal(narrate(&wound).text, "");

    wound.harm = HARM_BLOW;
    wound.other = (Party){.id = 1, .def = rig->content->hero, .is_hero = true};
    forecast.landed.facts.items[0] = wound;
    notes_take(&notes, &forecast);
    assert_string_equal(note_label(&notes.items[0]).text, "blocked");
    assert_non_null(strstr(narrate(&wound).text, "glances off"));
    array_free(&notes);
    forecast_free(&forecast);
    rig_close(rig);
}

TEST(a_forecast_names_a_creature_once_and_can_shrink_to_a_count)
{
    const CreatureDef def = {.label.name = "ogre"};
    const Party ogre = {.id = 2, .def = &def};
    Prospect prospect = {.forecast.takes_turn = true};
    array_push(&prospect.notes, (Note){FACT_HURT, ogre, .amount = 3});
    array_push(&prospect.notes, (Note){FACT_STATUS, ogre, .thing = &STUNNED.label});
    assert_string_equal(summarize(&prospect, MOST_SENTENCES).others.text, "The ogre takes 3. It is stunned.");
    assert_string_equal(summarize(&prospect, 0).others.text, "1 hurt.");
    prospect_free(&prospect);
}

TEST(a_forecast_calls_a_second_creature_of_one_name_another)
{
    const CreatureDef def = {.label.name = "orc"};
    const Party first = {.id = 2, .def = &def};
    const Party second = {.id = 3, .def = &def};
    const Fact hit = {.kind = FACT_HURT, .subject = first, .other = second, .harm = HARM_HIT, .amount = 2};
    /* The log keeps the words that scenarios look for. */
    assert_string_equal(narrate(&hit).text, "The orc hits the orc for 2.");

    Prospect prospect = {.forecast.takes_turn = true};
    array_push(&prospect.notes, (Note){.kind = FACT_DIED, .who = first});
    array_push(&prospect.notes, (Note){FACT_HURT, second, .amount = 1});
    array_push(&prospect.notes, (Note){FACT_HURT, second, .amount = 2, .is_later = true});
    assert_string_equal(summarize(&prospect, MOST_SENTENCES).others.text,
                        "The orc dies. Another orc takes 1.");
    assert_string_equal(summarize(&prospect, MOST_SENTENCES).later.text, "Later, the other orc takes 2.");
    prospect_free(&prospect);
}

TEST(parts_that_break_together_share_a_sentence)
{
    const CreatureDef def = {.label.name = "toad"};
    const Label parts[] = {{.name = "eyes"}, {.name = "warts"}, {.name = "tongue"}};
    Prospect prospect = {.forecast.takes_turn = true};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        array_push(&prospect.notes, (Note){FACT_MAIMED, {.id = 2, .def = &def}, .thing = &parts[i]});
    }
    assert_string_equal(summarize(&prospect, MOST_SENTENCES).others.text,
                        "The toad has its eyes, warts and tongue broken.");
    prospect_free(&prospect);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_blow_allows_for_hide_and_names_the_part),
        cmocka_unit_test(no_climb_is_offered_from_beside_ice),
        cmocka_unit_test(a_broken_handhold_loses_its_sign),
        cmocka_unit_test(a_giant_that_goes_for_bait_is_said_to),
        cmocka_unit_test(a_status_that_is_renewed_shows_no_turns),
        cmocka_unit_test(a_hasted_hero_is_told_of_moves_and_not_turns),
        cmocka_unit_test(a_spell_is_told_by_what_it_does),
        cmocka_unit_test(a_wound_of_nothing_is_told_only_of_the_heros_blow),
        cmocka_unit_test(a_forecast_names_a_creature_once_and_can_shrink_to_a_count),
        cmocka_unit_test(a_forecast_calls_a_second_creature_of_one_name_another),
        cmocka_unit_test(parts_that_break_together_share_a_sentence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
