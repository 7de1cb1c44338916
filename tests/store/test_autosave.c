/* A run's life in the data folder, when nothing goes wrong. */
#include "desk.h"

#include <string.h>
#include <time.h>

static int saved_turn(const char *path)
{
    Problems problems = {0};
    Progress progress;
    save_load(path, NULL, NULL, &progress, &problems);
    assert_no_problems(&problems);
    progress_free(&progress);
    return progress.turn;
}

TEST(closing_loses_nothing)
{
    Desk desk = desk_create("run");
    for (int i = 0; i < 50; i++) {
        game_play(desk.game, (Command){.kind = COMMAND_WAIT});
        autosave_record(desk.autosave, desk.game);
    }
    const uint64_t hash = game_hash(desk.game);
    assert_int_equal(desk_resume(&desk), 50);
    assert_no_problems(&desk.problems);
    assert_int_equal(game_hash(desk.game), hash);
    desk_free(&desk);
}

TEST(it_saves_unasked_and_keeps_the_save_before)
{
    Desk desk = desk_create("run");
    desk_wait(&desk);
    game_play(desk.game, (Command){.kind = COMMAND_WAIT});
    autosave_record(desk.autosave, desk.game);
    for (int polls = 0; polls < 3000 && saved_turn(desk.files.save) != 2; polls++) {
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    }
    assert_int_equal(saved_turn(desk.files.save), 2);
    autosave_flush(desk.autosave);
    assert_int_equal(saved_turn(desk.files.backup), 1);
    desk_free(&desk);
}

TEST(a_new_run_never_replaces_another)
{
    Desk desk = desk_create("run");
    for (int i = 0; i < 5; i++) {
        assert_true(autosave_close(autosave_begin(desk.data, desk.game), &desk.problems));
    }
    RunList list = run_list_load(desk.data);
    assert_int_equal(list.count, 6);
    const Progress *progress = &list.items[0].progress;
    assert_true(list.items[0].is_readable && progress->seed == UINT64_MAX && progress->health == 10);
    run_list_free(&list);
    desk_free(&desk);
}

TEST(an_open_run_is_locked)
{
    Desk desk = desk_create("run");
    Game *game = NULL;
    assert_null(autosave_resume(desk.data, desk.name, desk.content, &game, &desk.problems));
    assert_problem(&desk.problems, "open in another copy");
    assert_int_equal(desk_resume(&desk), 0);
    assert_null(autosave_resume(desk.data, desk.name, desk.content, &game, &desk.problems));
    desk_free(&desk);
}

TEST(death_leaves_a_score_and_a_summary_and_no_save)
{
    Desk desk = desk_create("run");
    desk_play(&desk, (Command){.kind = COMMAND_MOVE, .direction = EAST});
    desk_resume(&desk);
    desk_die(&desk);
    Paths left = folder_list(desk.files.runs);
    assert_int_equal(left.count, 0);

    Scores scores = scores_load(desk.data, &desk.problems);
    assert_no_problems(&desk.problems);
    assert_int_equal(scores.count, 1);
    assert_string_equal(score_epitaph(&scores.items[0]).text, "Killed by the doom on floor 1");
    const Bytes summary = read_whole(desk.files.summary);
    const char *const lines[] = {"Seed    18446744073709551615\n", "  1 épouvantail 案山子\n",
                                 "The doom kills you.\n"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_non_null(strstr((const char *)summary.data, lines[i]));
    }
    free(summary.data);
    scores_free(&scores);
    desk_free(&desk);
}

/* Another run, from the same state, that is won on that turn. */
static void win_a_copy(Desk *desk, int turns)
{
    Snapshot snapshot = snapshot_take(desk->game);
    Game *game = snapshot_restore(desk->content, &snapshot, &(SnapshotFault){0});
    Autosave *autosave = autosave_begin(desk->data, game);
    for (int turn = 1; turn <= turns; turn++) {
        game_play(game, (Command){.kind = turn < turns ? COMMAND_WAIT : COMMAND_MOVE, .direction = WEST});
        autosave_record(autosave, game);
    }
    assert_true(autosave_close(autosave, &desk->problems));
    game_free(game);
    arena_free(&snapshot.arena);
}

TEST(scores_rank_quick_victories_first)
{
    Desk desk = desk_create("run");
    Autosave *given_up = autosave_begin(desk.data, desk.game);
    autosave_give_up(given_up, desk.game);
    win_a_copy(&desk, 7);
    win_a_copy(&desk, 3);
    desk_die(&desk);
    autosave_close(given_up, &desk.problems);
    Scores scores = scores_load(desk.data, &desk.problems);
    assert_int_equal(scores.count, 4);
    assert_true(scores.items[0].ending == ENDING_VICTORY && scores.items[0].progress.turn == 3);
    assert_true(scores.items[1].ending == ENDING_VICTORY && scores.items[1].progress.turn == 7);
    assert_true(scores.items[2].ending == ENDING_DEATH && scores.items[3].ending == ENDING_GIVEN_UP);
    assert_int_equal(desk_count_runs(&desk), 0);
    scores_free(&scores);
    desk_free(&desk);
}

TEST(the_bestiary_counts_every_run_once)
{
    Desk desk = desk_create("run");
    autosave_close(autosave_begin(desk.data, desk.game), &desk.problems);
    desk_die(&desk);
    Tallies bestiary = bestiary_load(desk.data, &desk.problems);
    const Tally *dummy = tallies_find(&bestiary, "dummy");
    const Tally *doom = tallies_find(&bestiary, "doom");
    assert_int_equal(bestiary.count, 2);
    assert_true(dummy->seen == 2 && dummy->killed == 1 && dummy->killed_by == 0);
    assert_true(doom->seen == 1 && doom->killed == 0 && doom->killed_by == 1);
    array_free(&bestiary);
    desk_free(&desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(closing_loses_nothing),
        cmocka_unit_test(it_saves_unasked_and_keeps_the_save_before),
        cmocka_unit_test(a_new_run_never_replaces_another),
        cmocka_unit_test(an_open_run_is_locked),
        cmocka_unit_test(death_leaves_a_score_and_a_summary_and_no_save),
        cmocka_unit_test(scores_rank_quick_victories_first),
        cmocka_unit_test(the_bestiary_counts_every_run_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
