/* Full disks and read-only folders. */
#include "desk.h"

#include "underfoot/store/backlog.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    NOBODY = 65534
};

static void sleep_microseconds(int count)
{
    nanosleep(&(struct timespec){.tv_nsec = count * 1000L}, NULL);
}

/* A limit on the size of files fails a write part of the way through, as a full disk does. */
static void fill_disk(bool is_full)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = is_full ? 64 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(a_full_disk_is_reported_and_retried_unasked)
{
    Desk desk = desk_create("faults");
    const Bytes before = read_whole(desk.files.save);
    fill_disk(true);
    const bool is_saved = desk_wait(&desk);
    const WriteError error = autosave_error(desk.autosave);
    const bool is_busy = autosave_is_busy(desk.autosave);
    const Bytes after = read_whole(desk.files.save);
    fill_disk(false);
    assert_true(!is_saved && is_busy && error.text[0] != '\0');
    assert_memory_equal(after.data, before.data, before.size);

    for (int polls = 0; polls < 3000 && autosave_error(desk.autosave).text[0] != '\0'; polls++) {
        sleep_microseconds(10000);
    }
    assert_string_equal(autosave_error(desk.autosave).text, "");
    assert_false(autosave_is_busy(desk.autosave));
    assert_int_equal(desk_resume(&desk), 1);
    free(before.data);
    free(after.data);
    desk_free(&desk);
}

TEST(dying_on_a_full_disk_is_still_final)
{
    Desk desk = desk_create("faults");
    fill_disk(true);
    desk_die(&desk);
    const int runs = desk_count_runs(&desk);
    fill_disk(false);
    assert_int_equal(runs, 0);
    assert_true(autosave_flush(desk.autosave) && file_exists(desk.files.score));
    desk_free(&desk);
}

TEST(a_win_on_a_full_disk_opens_its_rung_at_the_next_start)
{
    Desk desk = desk_create("faults");
    fill_disk(true);
    desk_win(&desk);
    desk_close(&desk);
    const bool is_scored = file_exists(desk.files.score);
    fill_disk(false);
    assert_false(is_scored);
    assert_int_equal(desk_top_rung(&desk, false), 1);
    desk_free(&desk);
}

/* Root may write anywhere, so it gives that up for the while. */
static void make_read_only(const char *folder, bool is_read_only)
{
    assert_true(getuid() != 0 || seteuid(0) == 0);
    assert_int_equal(chmod(folder, is_read_only ? 0555 : 0755), 0);
    assert_true(getuid() != 0 || !is_read_only || seteuid(NOBODY) == 0);
}

/* So that one who is not root can reach it. */
static void enter_data_folder(Desk *desk)
{
    desk_close(desk);
    assert_int_equal(chdir(desk->data), 0);
    text_print(desk->data, sizeof ".", ".");
}

TEST(a_read_only_folder_can_be_played_from)
{
    const mode_t mask = umask(022);
    Desk desk = desk_create("faults");
    desk_wait(&desk);
    desk_close(&desk);
    write_text_file(desk.files.runs, path_name(desk.files.save), "damaged");
    /* As it is to its owner, whom root is about to stop being. */
    assert_int_equal(chmod(desk.files.end_note.path, 0666), 0);
    enter_data_folder(&desk);

    make_read_only("runs", true);
    const int turn = desk_resume(&desk);
    const bool is_saved = turn >= 0 && desk_wait(&desk);
    autosave_close(autosave_begin(desk.data, desk.game), &desk.problems);
    make_read_only("runs", false);
    assert_true(turn == 0 && !is_saved);
    assert_problem(&desk.problems, "The run was not saved");
    assert_problem(&desk.problems, "Permission denied");

    assert_true(autosave_flush(desk.autosave));
    assert_int_equal(desk_resume(&desk), 1);
    char *kept = text_format("%s.damaged", desk.files.save);
    assert_true(file_exists(kept));
    free(kept);
    desk_free(&desk);
    umask(mask);
}

TEST(a_save_stays_until_its_score_is_safe_and_is_scored_at_the_next_start)
{
    for (Ending ending = ENDING_DEATH; ending <= ENDING_GIVEN_UP; ending++) {
        Desk desk = desk_create("faults");
        desk_wait(&desk);
        const Bytes before = read_whole(desk.files.save);
        fill_disk(true);
        if (ending == ENDING_DEATH) {
            desk_die(&desk);
        }
        autosave_give_up(desk.autosave, desk.game);
        const bool is_recorded = autosave_flush(desk.autosave);
        const int turn = desk_resume(&desk);
        fill_disk(false);
        assert_true(!is_recorded && turn == -1);
        assert_problem(&desk.problems, "this run is over");
        assert_file_holds(desk.files.save, before);

        assert_int_equal(desk_count_runs(&desk), 0);
        Scores scores = scores_load(desk.data, NULL);
        assert_int_equal(scores.count, 1);
        assert_string_equal(score_epitaph(&scores.items[0]).text,
                            ending == ENDING_DEATH ? "Died on floor 1" : "Gave up on floor 1");
        assert_int_equal(scores.items[0].progress.turn, 1);
        assert_int_equal(rmdir(desk.files.runs), 0);
        scores_free(&scores);
        desk_free(&desk);
    }
}

TEST(a_hero_who_dies_in_a_read_only_folder_stays_dead)
{
    const mode_t mask = umask(022);
    Desk desk = desk_create("faults");
    enter_data_folder(&desk);
    desk_resume(&desk);
    Backlog backlog = {0};

    make_read_only("runs", true);
    make_read_only(".", true);
    desk_die(&desk);
    backlog_add(&backlog, (UnwrittenRun){desk.autosave, desk.game});
    desk.autosave = NULL;
    desk.game = NULL;
    const WriteError error = backlog_update(&backlog);
    RunList list = run_list_load(desk.data);
    backlog_amend(&backlog, &list);
    const bool can_resume = backlog_take(&backlog, desk.name).game != NULL || desk_resume(&desk) >= 0;
    make_read_only(".", false);
    make_read_only("runs", false);

    assert_string_equal(error.text, "./finished: cannot make it: Permission denied");
    assert_true(list.count == 0 && !can_resume);
    assert_true(backlog_close(&backlog, NULL) && file_exists(desk.files.summary));
    assert_false(file_exists(desk.files.save));
    run_list_free(&list);
    desk_free(&desk);
    umask(mask);
}

/* As `chmod -R` does. */
static void make_all_read_only(const Desk *desk, bool is_read_only)
{
    assert_true(getuid() != 0 || seteuid(0) == 0);
    assert_int_equal(chmod(desk->files.end_note.path, is_read_only ? 0444 : 0644), 0);
    make_read_only("runs", is_read_only);
    make_read_only(".", is_read_only);
}

TEST(an_ending_in_a_read_only_folder_outlasts_the_game)
{
    const mode_t mask = umask(022);
    for (Ending ending = 0; ending < ENDING_COUNT; ending++) {
        Desk desk = desk_create("faults");
        enter_data_folder(&desk);
        desk_resume(&desk);
        make_all_read_only(&desk, true);
        if (ending != ENDING_GIVEN_UP) {
            (ending == ENDING_DEATH ? desk_die : desk_win)(&desk);
        }
        autosave_give_up(desk.autosave, desk.game);
        desk_close(&desk);
        const int runs = desk_count_runs(&desk);
        make_all_read_only(&desk, false);

        assert_true(runs == 0 && !file_exists(desk.files.score));
        assert_int_equal(desk_resume(&desk), -1);
        assert_problem(&desk.problems, "this run is over");
        Scores scores = scores_load(desk.data, NULL);
        assert_int_equal(scores.count, 1);
        assert_int_equal(scores.items[0].ending, ending);
        assert_int_equal(rmdir(desk.files.runs), 0);
        scores_free(&scores);
        assert_int_equal(chdir(".."), 0);
        desk_free(&desk);
    }
    umask(mask);
}

TEST(a_run_whose_end_could_not_be_recorded_waits_untouched)
{
    const mode_t mask = umask(022);
    Desk desk = desk_create("faults");
    desk_wait(&desk);
    enter_data_folder(&desk);
    const Bytes before = read_whole(desk.files.save);
    make_all_read_only(&desk, true);
    const int turn = desk_resume(&desk);
    make_all_read_only(&desk, false);
    assert_int_equal(turn, -1);
    assert_problem(&desk.problems, "this run's files are read-only");
    assert_file_holds(desk.files.save, before);
    assert_int_equal(desk_resume(&desk), 1);
    desk_free(&desk);
    umask(mask);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_on_a_full_disk_opens_its_rung_at_the_next_start),
        cmocka_unit_test(a_full_disk_is_reported_and_retried_unasked),
        cmocka_unit_test(dying_on_a_full_disk_is_still_final),
        cmocka_unit_test(a_read_only_folder_can_be_played_from),
        cmocka_unit_test(a_save_stays_until_its_score_is_safe_and_is_scored_at_the_next_start),
        cmocka_unit_test(a_hero_who_dies_in_a_read_only_folder_stays_dead),
        cmocka_unit_test(an_ending_in_a_read_only_folder_outlasts_the_game),
        cmocka_unit_test(a_run_whose_end_could_not_be_recorded_waits_untouched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
