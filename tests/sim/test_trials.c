/* The shipped trials' pars, taking turns back, and mistakes in a trial's file. */
#include "support/test.h"

#include "underfoot/base/file.h"
#include "underfoot/game/inspect.h"
#include "underfoot/sim/solver.h"

enum {
    SHIPPED = 24
};

#define ROOM                                                                      \
    "creatures: {lump: {glyph: L, health: 4, ai: still}}\nplayer: {skills: []}\n" \
    "map: ['_@..>']\nspawn: [{kind: lump, at: [3, 0]}]\n"

static Trial *load_text(const Content *content, const char *text, Problems *problems)
{
    char *folder = scratch_folder("trials");
    char *path = path_join(folder, "mine.yaml");
    write_text_file(folder, "mine.yaml", text);
    Trial *trial = trial_load(content, path, problems);
    free(path);
    free(folder);
    return trial;
}

static void assert_unsolvable(const Trial *trial, Quest quest, const char *why)
{
    Solutions solutions = solve(trial, quest);
    if (solutions.found.count > 0 || solutions.gave_up) {
        fail_msg("%s: %s; see underfoot-sim solve", trial_name(trial), why);
    }
    solutions_free(&solutions);
}

/* On the real game, and then backward: each turn that is taken back must give the very state that there was.
 */
static void play_and_undo(Trial *trial, const Commands *solution)
{
    uint64_t hashes[PAR_MAX] = {0};
    for (int i = 0; i < solution->count; i++) {
        assert_int_equal(trial_verdict(trial), VERDICT_OPEN);
        hashes[i] = game_hash(trial_game(trial));
        assert_true(trial_play(trial, solution->items[i]));
    }
    assert_int_equal(trial_verdict(trial), VERDICT_WON);
    assert_int_equal(trial_turns(trial), trial_challenge(trial)->par);
    for (int i = solution->count - 1; i >= 0; i--) {
        trial_rewind(trial, i);
        assert_int_equal(game_hash(trial_game(trial)), hashes[i]);
    }
}

static void assert_all_in_sight(const Trial *trial)
{
    Game *game = trial_game(trial);
    if (game_view(game)->creatures.count != game_reveal(game)->creatures.count ||
        game_view(game)->props.count != game_reveal(game)->props.count) {
        fail_msg("%s: something starts out of sight", trial_name(trial));
    }
}

TEST(each_par_can_be_met_but_not_beaten_nor_met_plainly)
{
    Problems problems = {0};
    Paths paths = {0};
    folder_find_yaml(ASSETS_DIR "/trials", &paths, &problems);
    assert_int_equal(paths.count, SHIPPED);
    for (int i = 0; i < paths.count; i++) {
        Trial *trial = trial_load(*state, paths.items[i], &problems);
        assert_no_problems(&problems);
        const int par = trial_challenge(trial)->par;
        assert_all_in_sight(trial);
        assert_unsolvable(trial, (Quest){.turns = par - 1}, "its par can be beaten");
        assert_unsolvable(trial, (Quest){.turns = par, .is_dull = true},
                          "plain steps and blows meet its par");
        Solutions solutions = solve(trial, (Quest){.turns = par});
        if (solutions.found.count == 0) {
            fail_msg("%s: its par cannot be met", trial_name(trial));
        }
        play_and_undo(trial, &solutions.found.items[0]);
        solutions_free(&solutions);
        trial_free(trial);
    }
    paths_free(&paths);
    problems_free(&problems);
}

TEST(the_search_finds_the_shortest_way_even_if_it_is_dull)
{
    Problems problems = {0};
    Trial *trial = load_text(*state, ROOM "trial: {goal: Go, par: 9, kill: [lump], escape: true}", &problems);
    assert_no_problems(&problems);
    Solutions solutions = solve_shortest(trial, (Quest){.turns = 9, .is_dull = true});
    assert_int_equal(solutions.found.items[0].count, 1 + 2 + 2);
    solutions_free(&solutions);
    trial_free(trial);
}

TEST(a_fall_or_a_forbidden_death_loses)
{
    Problems problems = {0};
    Trial *trial =
        load_text(*state, ROOM "trial: {goal: Go, par: 9, spare: [lump], escape: true}", &problems);
    assert_no_problems(&problems);
    trial_play(trial, (Command){.kind = COMMAND_JUMP, .direction = WEST});
    assert_int_equal(trial_verdict(trial), VERDICT_DEAD);
    trial_rewind(trial, 0);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(trial_verdict(trial), VERDICT_OPEN);
        trial_play(trial, (Command){.kind = COMMAND_MOVE, .direction = EAST});
    }
    assert_int_equal(trial_verdict(trial), VERDICT_NOT_SPARED);
    trial_free(trial);
}

TEST(mistakes_are_named_by_file_and_line)
{
    static const char *const CASES[][2] = {
        {ROOM, "mine.yaml:1: the key 'trial' is missing"},
        {ROOM "trial: {goal: Go, par: 2}", "mine.yaml:5: trial: nothing wins it"},
        {ROOM "trial: {goal: Go, par: 0, escape: true}", "mine.yaml:5: par"},
        {ROOM "trial: {goal: Go, par: 2, kill: [ogre]}", "mine.yaml:5: kill: there is no 'ogre'"},
        {ROOM "trial: {goal: Go, par: 2, break: [wing]}", "mine.yaml:5: break: nothing in the room"},
        {ROOM "trial: {goal: Go, par: 2, escape: true, hint: 'Press {fly}'}", "'{fly}' is no action"},
        {ROOM "trial: {goal: Go, par: 2, escape: true, hint: 'Press {'}", "is no action"},
        {"map: ['@.']\ntrial: {goal: Go, par: 2, escape: true}",
         "mine.yaml:2: escape: the map has no stairs"},
        {"trial: {goal: Go, par: 2, escape: true}", "a trial needs one"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Problems problems = {0};
        assert_null(load_text(*state, CASES[i][0], &problems));
        assert_problem(&problems, CASES[i][1]);
        problems_free(&problems);
    }
}

static int load_content(void **state)
{
    Problems problems = {0};
    *state = content_load(ASSETS_DIR, &problems);
    problems_free(&problems);
    return *state == NULL;
}

static int free_content(void **state)
{
    content_free(*state);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_par_can_be_met_but_not_beaten_nor_met_plainly),
        cmocka_unit_test(the_search_finds_the_shortest_way_even_if_it_is_dull),
        cmocka_unit_test(a_fall_or_a_forbidden_death_loses),
        cmocka_unit_test(mistakes_are_named_by_file_and_line),
    };
    return cmocka_run_group_tests(tests, load_content, free_content);
}
