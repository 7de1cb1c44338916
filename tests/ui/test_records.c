/* Continue, the high scores and the bestiary, by keyboard alone and by mouse alone. */
#include "rig.h"

#include "shell/runs.h"

#include "underfoot/game/inspect.h"

#include <string.h>
#include <unistd.h>

static int find_row(Rig *rig, const char *label)
{
    Menu menu = {0};
    screen_top(rig->ui)->screen->fill_menu(rig->ui, &menu);
    int row = menu.rows.count - 1;
    while (row >= 0 && strstr(menu.rows.items[row].label.text, label) == NULL) {
        row--;
    }
    array_free(&menu.rows);
    return row;
}

/* Picks the row whose label has that text. */
static void pick(Rig *rig, const char *label, bool by_mouse)
{
    const int row = find_row(rig, label);
    assert_true(row >= 0);
    rig_draw(rig);
    FOR_EACH (const Hotspot, hotspot, &rig->ui->hotspots) {
        if (by_mouse && hotspot->hover.run != NULL && hotspot->hover.value == row) {
            rig_send(rig, (Input){.kind = INPUT_CLICK, .at = rect_center(hotspot->area)});
            return;
        }
    }
    assert_false(by_mouse);
    while (screen_top(rig->ui)->place.row != row) {
        rig_tap(rig, KEY_DOWN);
    }
    rig_tap(rig, KEY_ENTER);
}

static void pause_and_pick(Rig *rig, const char *label, bool by_mouse)
{
    rig_send(rig, by_mouse ? (Input){.kind = INPUT_BACK} : (Input){.kind = INPUT_KEY, .place = KEY_ESCAPE});
    pick(rig, label, by_mouse);
}

static void explore_until_something_is_seen(Rig *rig)
{
    for (int i = 0; i < 30 && rig_view(rig)->creatures.count == 0; i++) {
        rig_tap(rig, 'x');
    }
    assert_true(rig_view(rig)->creatures.count > 0);
}

static void go_through_the_records(bool by_mouse)
{
    Rig *rig = rig_open("records");
    assert_int_equal(find_row(rig, "Continue"), -1);
    pick(rig, "Play", by_mouse);
    explore_until_something_is_seen(rig);
    const Words met = words_name(&rig_view(rig)->creatures.items[0].def->label);
    const uint64_t hash = game_hash(rig->ui->run.game);
    pause_and_pick(rig, "Title screen", by_mouse);
    pick(rig, "Continue", by_mouse);
    pick(rig, "Floor 1", by_mouse);
    assert_int_equal(game_hash(rig->ui->run.game), hash);

    pause_and_pick(rig, "Give up", by_mouse);
    pick(rig, "Give up", by_mouse);
    assert_int_equal(find_row(rig, "Continue"), -1);
    pick(rig, "High scores", by_mouse);
    assert_int_equal(find_row(rig, "Gave up on floor 1"), 0);
    pick(rig, "Back", by_mouse);
    pick(rig, "Bestiary", by_mouse);
    pick(rig, met.text, by_mouse);
    assert_int_equal(find_row(rig, "Colossus"), -1);
    pick(rig, "Back", by_mouse);
    assert_true(rig_shows(rig, "Underfoot"));
    assert_string_equal(rig->ui->notice, "");
    rig_close(rig);
}

TEST(the_keyboard_alone_will_do)
{
    go_through_the_records(false);
}

TEST(the_mouse_alone_will_do)
{
    go_through_the_records(true);
}

TEST(scars_survive_continue)
{
    Rig *rig = rig_open("records");
    rig_stage(rig, "#####\n#@g.#\n#####\n", 10, NULL);
    rig->ui->run.autosave = autosave_begin(rig->folder, rig->game);
    rig_tap(rig, KEY_RIGHT);
    assert_int_equal(rig->ui->run.scars.count, 1);
    const Scar before = rig->ui->run.scars.items[0];
    for (int visit = 0; visit < 2; visit++) {
        pause_and_pick(rig, "Title screen", false);
        pick(rig, "Continue", false);
        pick(rig, "Floor 1", false);
        assert_int_equal(rig->ui->run.scars.count, 1);
        assert_memory_equal(rig->ui->run.scars.items, &before, sizeof before);
        rig_tap(rig, '.');
    }
    rig_close(rig);
}

TEST(past_messages_survive_continue_and_none_is_doubled)
{
    Rig *rig = rig_open("records");
    rig_stage(rig, "#####\n#@g!#\n#####\n", 10, NULL);
    rig->ui->run.autosave = autosave_begin(rig->folder, rig->game);
    for (int i = 0; i < 3; i++) {
        rig_tap(rig, KEY_RIGHT);
    }
    Log before = {0};
    FOR_EACH (const Message, message, &rig->ui->run.log) {
        array_push(&before, *message);
    }
    assert_int_equal(before.count, 3);
    for (int visit = 0; visit < 2; visit++) {
        pause_and_pick(rig, "Title screen", false);
        pick(rig, "Continue", false);
        pick(rig, "Floor 1", false);
        const Log *after = &rig->ui->run.log;
        assert_int_equal(after->count, before.count);
        for (int i = 0; i < before.count; i++) {
            assert_string_equal(after->items[i].words.text, before.items[i].words.text);
            assert_int_equal(after->items[i].repeats, 1);
        }
    }
    array_free(&before);
    rig_close(rig);
}

TEST(an_item_keeps_its_key_across_a_save)
{
    Rig *rig = rig_open("records");
    rig_stage(rig, "####\n#@!#\n####\n", 10, "vigor_draught");
    rig->ui->run.autosave = autosave_begin(rig->folder, rig->game);
    rig_tap(rig, KEY_RIGHT);
    rig_tap(rig, '1');
    pause_and_pick(rig, "Title screen", false);
    pick(rig, "Continue", false);
    pick(rig, "Floor 1", false);
    assert_true(rig_shows(rig, "turn 2"));
    assert_int_equal(slots_index(&rig->ui->run.slots, rig_view(rig), 1), -1);
    assert_int_equal(slots_index(&rig->ui->run.slots, rig_view(rig), 2), 0);
    rig_close(rig);
}

TEST(the_player_is_told_of_damage_and_the_fallback)
{
    Rig *rig = rig_open("records");
    ui_start_run(rig->ui, 1);
    autosave_flush(rig->ui->run.autosave);
    rig_tap(rig, '.');
    runs_leave_to_title(rig->ui, 0);
    char *save = text_format("runs/%s.save", rig->ui->records.runs.items[0].name);
    write_text_file(rig->folder, save, "damaged");
    pick(rig, "Continue", false);
    pick(rig, "Floor 1", false);
    assert_true(rig_shows(rig, "turn 0"));
    assert_ptr_equal(strstr(rig->ui->notice, save), rig->ui->notice);
    assert_non_null(strstr(rig->ui->notice, "goes on from the save before"));
    free(save);
    rig_close(rig);
}

TEST(the_player_is_told_when_saving_fails_and_when_it_works_again)
{
    Rig *rig = rig_open("records");
    write_text_file(rig->folder, "runs", "a file where the folder should be");
    ui_start_run(rig->ui, 1);
    autosave_flush(rig->ui->run.autosave);
    assert_true(ui_check_saving(rig->ui));
    assert_non_null(strstr(rig->ui->notice, "Saving has failed"));
    assert_non_null(strstr(run_saving_state(&rig->ui->run).text, "would lose"));
    assert_false(ui_check_saving(rig->ui));

    char *obstacle = path_join(rig->folder, "runs");
    assert_int_equal(unlink(obstacle), 0);
    autosave_flush(rig->ui->run.autosave);
    assert_true(ui_check_saving(rig->ui));
    assert_string_equal(rig->ui->notice, "Saving works again.");
    free(obstacle);
    rig_close(rig);
}

static uint64_t frame_without_notice(Rig *rig)
{
    ui_check_saving(rig->ui);
    rig->ui->notice[0] = '\0';
    rig_draw(rig);
    return rig_frame_hash(rig);
}

TEST(a_run_that_cannot_be_written_is_kept_at_the_title_screen_under_a_sign)
{
    Rig *rig = rig_open("records");
    write_text_file(rig->folder, "runs", "a file where the folder should be");
    ui_start_run(rig->ui, 1);
    rig_tap(rig, '.');
    const uint64_t hash = game_hash(rig->ui->run.game);
    runs_leave_to_title(rig->ui, 0);
    assert_true(runs_resume(rig->ui, rig->ui->records.runs.items[0].name));
    assert_int_equal(game_hash(rig->ui->run.game), hash);

    runs_leave_to_title(rig->ui, 0);
    const uint64_t with_sign = frame_without_notice(rig);
    assert_true(ui_is_saving(rig->ui));
    assert_non_null(strstr(runs_saving_sign(rig->ui).text, "Not saved: File exists."));

    char *obstacle = path_join(rig->folder, "runs");
    assert_int_equal(unlink(obstacle), 0);
    autosave_flush(rig->ui->backlog.items[0].autosave);
    assert_int_not_equal(frame_without_notice(rig), with_sign);
    assert_false(ui_is_saving(rig->ui));
    assert_true(runs_resume(rig->ui, rig->ui->records.runs.items[0].name));
    assert_int_equal(game_hash(rig->ui->run.game), hash);
    free(obstacle);
    rig_close(rig);
}

TEST(quitting_fails_while_a_run_that_was_given_up_has_no_score)
{
    Rig *rig = rig_open("records");
    write_text_file(rig->folder, "finished", "a file where the folder should be");
    ui_start_run(rig->ui, 1);
    pause_and_pick(rig, "Give up", false);
    pick(rig, "Give up", false);
    assert_int_equal(find_row(rig, "Continue"), -1);
    Problems problems = {0};
    assert_false(ui_stop_saving(rig->ui, &problems));
    assert_problem(&problems, "The run's end was not recorded");
    problems_free(&problems);
    rig_close(rig);
}

/* Returns the hash of a run of two turns, which is then in that folder twice. */
static uint64_t export_a_run(const char *folder)
{
    Rig *rig = rig_open("records");
    rig->ui->setup.exchange.folder = folder;
    ui_start_run(rig->ui, 7);
    rig_tap(rig, '.');
    rig_tap(rig, '.');
    pause_and_pick(rig, "Export the run", false);
    assert_non_null(strstr(rig->ui->notice, "underfoot-7-turn-2.save"));
    pick(rig, "Export the run", false);
    assert_non_null(strstr(rig->ui->notice, "underfoot-7-turn-2-2.save"));
    const uint64_t hash = game_hash(rig->ui->run.game);
    rig_close(rig);
    return hash;
}

TEST(an_exported_run_plays_on_in_another_copy_and_importing_it_again_undoes_nothing)
{
    char *folder = scratch_folder("exports");
    char *path = path_join(folder, "underfoot-7-turn-2.save");
    const uint64_t hash = export_a_run(folder);
    Rig *rig = rig_open("records");
    rig->ui->setup.exchange.folder = folder;
    pick(rig, "Import a run", true);
    pick(rig, path_name(path), true);
    assert_int_equal(game_hash(rig->ui->run.game), hash);

    rig_tap(rig, '.');
    pause_and_pick(rig, "Title screen", false);
    ui_drop(rig->ui, path);
    assert_int_equal(rig_view(rig)->turn, 3);
    pause_and_pick(rig, "Give up", false);
    pick(rig, "Give up", false);
    ui_drop(rig->ui, path);
    assert_non_null(strstr(rig->ui->notice, "this run is over"));
    assert_null(rig->ui->run.game);
    rig_close(rig);
    free(path);
    free(folder);
}

TEST(a_file_that_is_no_run_is_refused_by_name_and_play_goes_on)
{
    Rig *rig = rig_open("records");
    ui_start_run(rig->ui, 7);
    const uint64_t hash = game_hash(rig->ui->run.game);
    write_text_file(rig->folder, "letter.save", "Dear giant");
    char *path = path_join(rig->folder, "letter.save");
    ui_drop(rig->ui, path);
    assert_non_null(strstr(rig->ui->notice, "letter.save"));
    assert_int_equal(game_hash(rig->ui->run.game), hash);
    runs_list(rig->ui);
    assert_int_equal(rig->ui->records.runs.count, 1);
    free(path);
    rig_close(rig);
}

TEST(quitting_waits_for_the_players_word_while_a_run_is_unwritten)
{
    Rig *rig = rig_open("records");
    write_text_file(rig->folder, "runs", "a file where the folder should be");
    ui_start_run(rig->ui, 1);
    rig_tap(rig, '.');
    pause_and_pick(rig, "Quit", false);
    assert_true(rig_shows(rig, "Not saved") && !ui_has_quit(rig->ui));
    rig_tap(rig, KEY_ENTER);
    assert_true(rig_shows(rig, "Paused") && !ui_has_quit(rig->ui));

    pick(rig, "Title screen", false);
    ui_ask_to_quit(rig->ui);
    ui_ask_to_quit(rig->ui);
    pick(rig, "Try again", false);
    assert_true(rig->ui->screens.count == 2 && !ui_has_quit(rig->ui));

    char *obstacle = path_join(rig->folder, "runs");
    assert_int_equal(unlink(obstacle), 0);
    pick(rig, "Try again", false);
    assert_true(ui_has_quit(rig->ui));
    RunList list = run_list_load(rig->folder);
    assert_true(list.count == 1 && list.items[0].progress.turn == 1);
    run_list_free(&list);
    free(obstacle);
    rig_close(rig);
}

TEST(the_player_can_quit_with_a_run_unwritten)
{
    Rig *rig = rig_open("records");
    write_text_file(rig->folder, "runs", "a file where the folder should be");
    ui_start_run(rig->ui, 1);
    ui_ask_to_quit(rig->ui);
    assert_false(ui_has_quit(rig->ui));
    pick(rig, "Quit and lose it", false);
    assert_true(ui_has_quit(rig->ui));
    assert_false(ui_stop_saving(rig->ui, NULL));
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keyboard_alone_will_do),
        cmocka_unit_test(the_mouse_alone_will_do),
        cmocka_unit_test(scars_survive_continue),
        cmocka_unit_test(past_messages_survive_continue_and_none_is_doubled),
        cmocka_unit_test(an_item_keeps_its_key_across_a_save),
        cmocka_unit_test(the_player_is_told_of_damage_and_the_fallback),
        cmocka_unit_test(the_player_is_told_when_saving_fails_and_when_it_works_again),
        cmocka_unit_test(a_run_that_cannot_be_written_is_kept_at_the_title_screen_under_a_sign),
        cmocka_unit_test(quitting_fails_while_a_run_that_was_given_up_has_no_score),
        cmocka_unit_test(an_exported_run_plays_on_in_another_copy_and_importing_it_again_undoes_nothing),
        cmocka_unit_test(a_file_that_is_no_run_is_refused_by_name_and_play_goes_on),
        cmocka_unit_test(quitting_waits_for_the_players_word_while_a_run_is_unwritten),
        cmocka_unit_test(the_player_can_quit_with_a_run_unwritten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
