/* Rewinding a death. */
#include "desk.h"

#include "history.h"

#include "underfoot/game/forecast.h"

static void rewind_death(Desk *desk)
{
    game_free(desk->game);
    desk->game = autosave_rewind(desk->autosave);
    assert_null(game_broken_invariant(desk->game));
}

static Score only_score(Desk *desk, Scores *scores)
{
    assert_true(autosave_flush(desk->autosave));
    *scores = scores_load(desk->data, &desk->problems);
    assert_no_problems(&desk->problems);
    assert_int_equal(scores->count, 1);
    return scores->items[0];
}

TEST(an_ordinary_death_cannot_be_rewound)
{
    Desk desk = desk_create("gentle");
    desk_die(&desk);
    assert_int_equal(autosave_rewind_turn(desk.autosave), -1);
    assert_true(autosave_is_over(desk.autosave));
    desk_free(&desk);
}

TEST(a_death_goes_back_a_few_turns_and_forgets_them)
{
    Desk desk = desk_create_gentle("gentle");
    desk_wait(&desk);
    desk_die(&desk);
    assert_int_equal(tallies_kills(&autosave_journal(desk.autosave)->tallies), 1);
    const int turn = autosave_rewind_turn(desk.autosave);
    assert_int_equal(turn, game_view(desk.game)->turn - REWIND_LEAST_TURNS);
    assert_false(file_exists(desk.files.score));
    rewind_death(&desk);
    assert_int_equal(game_view(desk.game)->turn, turn);
    assert_false(forecast_is_doomed(desk.game, REWIND_SAFE_TURNS));
    const Journal *journal = autosave_journal(desk.autosave);
    const CreatureView *first = &game_reveal(desk.game)->creatures.items[0];
    assert_int_equal(tallies_kills(&journal->tallies), !text_same(first->def->label.id, "dummy"));
    assert_in_range(journal->messages.items[journal->messages.count - 1].turn, 0, turn);
    desk_free(&desk);
}

TEST(quitting_over_a_death_rewinds_it)
{
    Desk desk = desk_create_gentle("gentle");
    desk_wait(&desk);
    desk_die(&desk);
    const int turn = autosave_rewind_turn(desk.autosave);
    assert_int_equal(desk_resume(&desk), turn);
    assert_true(autosave_terms(desk.autosave).is_gentle);

    desk_die(&desk);
    autosave_give_up(desk.autosave, desk.game);
    assert_int_equal(autosave_rewind_turn(desk.autosave), -1);
    Scores scores;
    const Score score = only_score(&desk, &scores);
    assert_string_equal(score_epitaph(&score).text, "Killed by the doom on floor 1");
    assert_int_equal(score.progress.rewinds, 1);
    assert_null(scores_best(&scores, "hero", 0, TABLE_ORDINARY));
    assert_non_null(scores_best(&scores, "hero", 0, TABLE_GENTLE));
    scores_free(&scores);
    desk_free(&desk);
}

/* Poison that is drunk kills some turns later, whatever the hero does. */
static const char POISON[] = "statuses: {poisoned: {triggers: [{when: turn, do: {damage: 2}}]}}\n"
                             "items: {poison: {glyph: '!', use: {effect: {status: poisoned, turns: 99}}}}";

static Game *stage_with_poison(Desk *desk, Content **content, Command *drink)
{
    const YamlNode *root = yaml_parse("poison", POISON, sizeof POISON - 1, &desk->shipped->arena, NULL);
    *content = content_extend(desk->shipped, "poison", root, &desk->problems);
    assert_no_problems(&desk->problems);
    *drink = (Command){.kind = COMMAND_USE, .item = content_find(*content, SECTION_ITEMS, "poison")};
    Layout layout = {.terrain = terrain_map_create(*content, 1, 1)};
    terrain_set(&layout.terrain, layout.start, (*content)->floor);
    int misfit = 0;
    Game *game = game_stage(*content, &(Stage){&layout, .health = 10, .pack = {&drink->item, 1}}, &misfit);
    layout_free(&layout);
    return game;
}

/* Drinks on turn 2, keeps the turns from `first_kept` on, and returns what the death is rewound to. */
static void check_poisoning(int first_kept, int rewound_to)
{
    Desk desk = desk_create("gentle");
    Content *content = NULL;
    Command drink;
    Game *game = stage_with_poison(&desk, &content, &drink);
    History history = {0};
    for (int turn = 0; game_state(game) == STATE_AWAITING_INPUT; turn++) {
        if (turn >= first_kept) {
            history_note(&history, game, &(Journal){0});
        }
        assert_true(game_play(game, turn == 2 ? drink : (Command){.kind = COMMAND_WAIT}));
    }
    assert_true(game_view(game)->turn - REWIND_LEAST_TURNS > rewound_to);
    Game *rewound = history_rewind(&history, game);
    assert_int_equal(game_view(rewound)->turn, rewound_to);
    assert_int_equal(game_view(rewound)->hero.health, 10);
    game_free(rewound);
    game_free(game);
    history_free(&history);
    content_free(content);
    desk_free(&desk);
}

TEST(a_rewind_passes_over_the_turns_in_which_the_hero_was_doomed)
{
    check_poisoning(0, 2);
}

TEST(a_hero_who_is_doomed_in_every_turn_that_is_kept_is_healed)
{
    check_poisoning(3, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ordinary_death_cannot_be_rewound),
        cmocka_unit_test(a_death_goes_back_a_few_turns_and_forgets_them),
        cmocka_unit_test(quitting_over_a_death_rewinds_it),
        cmocka_unit_test(a_rewind_passes_over_the_turns_in_which_the_hero_was_doomed),
        cmocka_unit_test(a_hero_who_is_doomed_in_every_turn_that_is_kept_is_healed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
