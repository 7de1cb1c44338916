/* Playing trials by their keys and buttons, and what that leaves in the data folder. */
#include "rig.h"

#include "shell/trials.h"

#include "underfoot/base/file.h"
#include "underfoot/store/bests.h"

#define FIRST "01-stand-aside"

static void type(Rig *rig, const char *keys)
{
    for (; *keys != '\0'; keys++) {
        rig_tap(rig, *keys);
    }
}

static Rig *open_first(const char *name)
{
    Rig *rig = rig_open(name);
    rig->settings.hints_seen = 0;
    rig_tap(rig, '3');
    assert_true(rig_shows(rig, "Trials"));
    rig_tap(rig, KEY_ENTER);
    assert_true(rig_shows(rig, "Stand Aside, turn 0"));
    return rig;
}

TEST(a_win_stores_its_best_and_nothing_else)
{
    Rig *rig = open_first("trial_win");
    type(rig, "ess");
    assert_true(rig_shows(rig, "Verdict"));
    assert_int_equal(best_read(rig->folder, FIRST, NULL), 3);
    Paths stored = folder_list(rig->folder);
    assert_int_equal(stored.count, 1);
    assert_int_equal(rig->settings.hints_seen, 0);
    paths_free(&stored);

    rig_tap(rig, KEY_DELETE);
    type(rig, "e.s");
    rig_tap(rig, KEY_BACKSPACE);
    rig_tap(rig, KEY_BACKSPACE);
    type(rig, "ss");
    assert_true(rig_shows(rig, "turn 3 - Verdict"));
    rig_tap(rig, KEY_ENTER);
    assert_true(rig_shows(rig, "Timber, turn 0"));
    rig_close(rig);
}

TEST(a_loss_is_taken_back_by_key_or_button)
{
    Rig *rig = open_first("trial_loss");
    rig_tap(rig, '.');
    assert_int_equal(trial_verdict(rig->ui->run.trial), VERDICT_HURT);
    assert_true(rig_shows(rig, "Verdict"));
    rig_tap(rig, KEY_BACKSPACE);
    assert_true(rig_shows(rig, "turn 0"));
    rig_tap(rig, KEY_BACKSPACE);
    type(rig, "es");
    rig_press(rig, (Choice){trials_undo, 0});
    assert_true(rig_shows(rig, "turn 1"));
    rig_press(rig, (Choice){trials_restart, 0});
    assert_true(rig_shows(rig, "turn 0"));
    assert_int_equal(bests_count(rig->folder), 0);
    rig_close(rig);
}

TEST(a_prompt_names_the_keys_as_they_are_bound)
{
    Rig *rig = rig_open("trial_keys");
    rig->settings.keys[ACTION_MANEUVER] = 'o';
    assert_string_equal(trials_words(rig->ui, "{Maneuver}, {undo} %s}").text, "O, Backspace %s}");
    rig_close(rig);
}

TEST(a_users_trials_are_listed_and_a_bad_one_is_named)
{
    Rig *rig = rig_open("trial_files");
    char *folder = path_join(rig->folder, "trials");
    folder_make(folder, NULL);
    write_text_file(folder, "a.yaml", "map: ['@>']\ntrial: {goal: Go, par: soon, escape: true}");
    write_text_file(folder, "b.yaml", "name: Mine\nmap: ['@>']\ntrial: {goal: Go, par: 1, escape: true}");
    rig_tap(rig, '3');
    const TrialList *list = &rig->ui->trials;
    assert_non_null(strstr(list->entries.items[list->entries.count - 2].mistake, "a.yaml:2: par"));
    const Key keys[] = {KEY_UP, KEY_UP, KEY_UP, KEY_ENTER, KEY_DOWN, KEY_ENTER, KEY_RIGHT};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        rig_tap(rig, keys[i]);
    }
    assert_true(rig_shows(rig, "Mine, turn 1 - Verdict"));
    assert_int_equal(best_read(rig->folder, "b", NULL), 1);
    free(folder);
    rig_close(rig);
}

TEST(a_best_that_cannot_be_written_is_kept_until_it_can)
{
    Rig *rig = open_first("trial_blocked");
    char *blocker = path_join(rig->folder, "solved");
    write_text_file(rig->folder, "solved", "");
    type(rig, "ess");
    assert_non_null(strstr(rig->ui->notice, "solved"));
    assert_false(ui_stop_saving(rig->ui, NULL));
    rig_tap(rig, KEY_ESCAPE);
    assert_int_equal(rig->ui->trials.entries.items[0].best, 3);
    file_remove(blocker, NULL);
    assert_true(ui_stop_saving(rig->ui, NULL));
    assert_int_equal(best_read(rig->folder, FIRST, NULL), 3);
    free(blocker);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_stores_its_best_and_nothing_else),
        cmocka_unit_test(a_loss_is_taken_back_by_key_or_button),
        cmocka_unit_test(a_prompt_names_the_keys_as_they_are_bound),
        cmocka_unit_test(a_users_trials_are_listed_and_a_bad_one_is_named),
        cmocka_unit_test(a_best_that_cannot_be_written_is_kept_until_it_can),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
