/* Saving play as a scenario, and watching one. */
#include "rig.h"

#include "shell/replays.h"
#include "shell/runs.h"

#include "underfoot/base/file.h"
#include "underfoot/game/inspect.h"
#include "underfoot/sim/bot.h"
#include "underfoot/sim/transcript.h"

#include <string.h>

enum {
    KEY_F8 = KEY_F1 + 7
};

static void drop(Rig *rig, const char *name)
{
    char *path = path_join(rig->folder, name);
    ui_drop(rig->ui, path);
    free(path);
}

static void pass_time(Rig *rig, int milliseconds)
{
    for (const Millis end = rig->now + milliseconds; rig->now < end;) {
        rig->now += 10;
        ui_advance(rig->ui, rig->now);
    }
}

/* With no frame drawn, and so with no time passing. */
static void press(Rig *rig, Key key)
{
    ui_input(rig->ui, &(Input){.kind = INPUT_KEY, .place = key, .typed = key < KEY_UP ? key : KEY_NONE},
             rig->now);
}

static int turn(const Rig *rig)
{
    return rig_view(rig)->turn;
}

static void wait_for_death(Rig *rig)
{
    while (rig_view(rig)->state == STATE_AWAITING_INPUT) {
        run_play(&rig->ui->run, (Command){.kind = COMMAND_WAIT});
    }
}

static Rig *open_replay(const char *steps)
{
    Rig *rig = rig_open("replays");
    char *text = text_format("map: '@....'\nsteps: [%s]\n", steps);
    rig_replay(rig, "walk.yaml", text);
    free(text);
    return rig;
}

TEST(a_saved_run_replays_and_gives_the_run_back)
{
    Rig *rig = rig_open("replays");
    ui_start_run(rig->ui, 7);
    press(rig, '.');
    press(rig, '.');
    const uint64_t hash = game_hash(rig->ui->run.game);
    for (int copy = 1; copy <= 2; copy++) {
        press(rig, KEY_F8);
        press(rig, '1');
    }
    assert_non_null(strstr(rig->ui->notice, "/scenarios/seed-7-turn-2-run-2.yaml"));
    drop(rig, "scenarios/seed-7-turn-2-run.yaml");
    assert_true(rig_shows(rig, "turn 0 - Replay"));
    pass_time(rig, 4000);
    assert_int_equal(game_hash(rig->ui->run.game), hash);
    assert_string_equal(rig->ui->notice, "");
    press(rig, KEY_ESCAPE);
    press(rig, '.');
    assert_true(rig_shows(rig, "turn 3"));
    drop(rig, "scenarios/seed-7-turn-2-run.yaml");
    assert_true(ui_stop_saving(rig->ui, NULL));
    RunList runs = run_list_load(rig->folder);
    assert_int_equal(runs.count, 1);
    assert_int_equal(runs.items[0].progress.turn, 3);
    run_list_free(&runs);
    rig_close(rig);
}

TEST(keys_and_buttons_pause_step_and_seek)
{
    Rig *rig = open_replay("wait 30");
    press(rig, KEY_SPACE);
    pass_time(rig, 3000);
    assert_int_equal(turn(rig), 0);
    press(rig, '.');
    rig_tap(rig, '.');
    rig_press(rig, (Choice){replays_step, 0});
    assert_int_equal(turn(rig), 3);
    press(rig, ',');
    assert_int_equal(turn(rig), 2);
    press(rig, KEY_END);
    press(rig, '.');
    assert_int_equal(turn(rig), 30);
    press(rig, KEY_HOME);
    rig_tap(rig, ',');
    rig_click(rig, (Point){3, 0});
    assert_int_equal(turn(rig), 0);
    rig_press(rig, (Choice){replays_end, 0});
    assert_int_equal(screen_top(rig->ui)->id, SCREEN_TITLE);
    rig_close(rig);
}

TEST(speed_scales_the_turns_played)
{
    Rig *rig = open_replay("wait 1000");
    pass_time(rig, 1000);
    int before = turn(rig);
    pass_time(rig, 2800);
    const int usual = turn(rig) - before;
    press(rig, KEY_UP);
    before = turn(rig);
    pass_time(rig, 2800);
    assert_in_range(usual, 10, 20);
    assert_in_range(turn(rig) - before, 2 * usual - 2, 2 * usual + 2);
    rig_close(rig);
}

TEST(a_failed_expectation_pauses_it)
{
    Rig *rig = open_replay("wait 2, expect: {turn: 9}, wait 5");
    pass_time(rig, 5000);
    assert_int_equal(turn(rig), 2);
    assert_non_null(strstr(rig->ui->notice, "expected 9, but found 2"));
    rig_replay(rig, "list.yaml", "map: '@..'\nsteps: [wait 2, expect: {seen: [{kind: rat}]}, wait]\n");
    pass_time(rig, 5000);
    assert_non_null(strstr(rig->ui->notice, "\n  - {kind: rat}"));
    rig_replay(rig, "modded.yaml", "mods: [Wyrms]\nmap: '@'\nspawn: [{kind: wyrm, at: [0, 0]}]\n");
    assert_non_null(strstr(rig->ui->notice, "modded.yaml:1: it needs the mod 'Wyrms'"));
    assert_int_equal(turn(rig), 2);
    assert_false(path_is_scenario("set/tileset.yaml"));
    rig_close(rig);
}

TEST(the_ending_replays_the_last_turns)
{
    Rig *rig = rig_open("replays");
    rig_stage(rig, "@g\n", 25, NULL);
    wait_for_death(rig);
    const int last = turn(rig);
    rig_draw(rig);
    rig_press(rig, (Choice){replays_show_last_turns, 0});
    press(rig, KEY_HOME);
    assert_int_equal(turn(rig), last - 20);
    press(rig, KEY_END);
    pass_time(rig, 3000);
    assert_int_equal(rig_view(rig)->state, STATE_GAME_OVER);
    assert_true(rig_shows(rig, "Replay"));
    press(rig, KEY_ESCAPE);
    assert_true(rig_shows(rig, "Game over"));
    rig_close(rig);
}

static void rush_to_death(Rig *rig)
{
    Bot *bot = bot_create("rush");
    while (rig_view(rig)->state == STATE_AWAITING_INPUT) {
        run_play(&rig->ui->run, bot_decide(bot, rig->ui->run.game));
    }
    bot_free(bot);
}

static void quit_and_continue(Rig *rig)
{
    char *name = text_format("%s", autosave_name(rig->ui->run.autosave));
    assert_true(ui_stop_saving(rig->ui, NULL));
    assert_true(runs_resume(rig->ui, name));
    free(name);
}

static void assert_recorded_whole(Rig *rig)
{
    Run *run = &rig->ui->run;
    const Transcript whole = transcript_make(run_recording(run), run->game, EXCERPT_RUN);
    assert_non_null(whole.text);
    assert_int_equal(whole.shortfall, SHORTFALL_NONE);
    assert_int_equal(whole.first_turn, 0);
    assert_int_equal(whole.last_turn, turn(rig));
    assert_null(strstr(whole.text, "\nstate:"));
    free(whole.text);
}

TEST(a_run_is_recorded_whole_through_rewinds_and_quitting)
{
    Rig *rig = rig_open("replays");
    rig->ui->is_gentle = true;
    for (int i = 0; i < content_count_heroes(rig->content); i++) {
        assert_true(ui_choose_hero(rig->ui, content_hero(rig->content, i)->label.id));
        assert_true(ui_choose_rung(rig->ui, i, NULL));
        ui_start_run(rig->ui, (uint64_t)i + 1);
        for (int death = 0; death < 4; death++) {
            rush_to_death(rig);
            assert_recorded_whole(rig);
            if (death % 2 == 0) {
                runs_rewind(rig->ui, 0);
            } else {
                quit_and_continue(rig);
            }
            assert_recorded_whole(rig);
        }
    }
    rig_close(rig);
}

TEST(a_rewind_that_heals_is_a_step)
{
    Rig *rig = rig_open("replays");
    rig_extend(rig, "creatures: {extra: {glyph: y, size: 2x2, health: 99, damage: 2, ai: chase}}");
    rig_stage(rig, "#####\n#@y.#\n##..#\n#####\n", 3, NULL);
    Run *run = &rig->ui->run;
    run->autosave = autosave_begin_gentle(rig->folder, rig->game);
    wait_for_death(rig);
    runs_rewind(rig->ui, 0);
    run_play(run, (Command){.kind = COMMAND_WAIT});
    const Transcript transcript = transcript_make(run_recording(run), run->game, EXCERPT_RUN);
    assert_non_null(strstr(transcript.text, "\n  - " HEAL_STEP " "));
    assert_int_equal(transcript.last_turn - transcript.first_turn, 1);
    free(transcript.text);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_run_replays_and_gives_the_run_back),
        cmocka_unit_test(keys_and_buttons_pause_step_and_seek),
        cmocka_unit_test(speed_scales_the_turns_played),
        cmocka_unit_test(a_failed_expectation_pauses_it),
        cmocka_unit_test(the_ending_replays_the_last_turns),
        cmocka_unit_test(a_rewind_that_heals_is_a_step),
        cmocka_unit_test(a_run_is_recorded_whole_through_rewinds_and_quitting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
