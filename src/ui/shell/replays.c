#include "shell/replays.h"

#include "underfoot/base/path.h"
#include "underfoot/sim/transcript.h"
#include "underfoot/ui/replay.h"

/* Shows the first, with the indented lines that say how a list differs, and frees them. */
static void report(Ui *ui, Problems *failures)
{
    ui_report(ui, failures);
    if (failures->count > 1 && failures->items[1][0] == ' ') {
        text_append(ui->notice, sizeof ui->notice, "\n%s", failures->items[1]);
    }
    if (failures->count > 0 && replays_is_on(ui) && content_mods(ui_content(ui))->count > 0) {
        text_append(ui->notice, sizeof ui->notice, "\nMods are on, and may be the cause.");
    }
    problems_free(failures);
}

void replays_seek(Ui *ui, int commands)
{
    Problems failures = {0};
    replay_seek(&ui->replay, &ui->run, commands, &failures);
    report(ui, &failures);
}

void replays_step(Ui *ui, int unused)
{
    (void)unused;
    Problems failures = {0};
    ui->replay.is_playing = false;
    replay_step(&ui->replay, &ui->run, &failures);
    report(ui, &failures);
}

bool replays_is_playing(const Ui *ui)
{
    return ui->replay.is_playing && screen_top(ui)->id == SCREEN_REPLAY;
}

void replays_continue(Ui *ui)
{
    Problems failures = {0};
    if (replays_is_playing(ui)) {
        replay_continue(&ui->replay, &ui->run, &failures);
    }
    report(ui, &failures);
}

void replays_toggle(Ui *ui, int unused)
{
    (void)unused;
    ui->replay.is_playing = !ui->replay.is_playing;
    if (replay_is_over(&ui->replay)) {
        replays_seek(ui, 0);
    }
}

void replays_end(Ui *ui, int unused)
{
    (void)unused;
    if (!replays_is_on(ui)) {
        return;
    }
    run_free(&ui->run);
    scenario_free(ui->replay.scenario);
    ui->replay = (Replay){.real_time = ui->replay.real_time};
    ui->run = ui->interrupted.run;
    array_free(&ui->screens);
    ui->screens = ui->interrupted.screens;
    ui->interrupted = (Interrupted){0};
    ui->hotspots.count = 0;
}

/* Takes the scenario over. */
static void begin(Ui *ui, Scenario *scenario)
{
    replays_end(ui, 0);
    ui->run.journey.kind = JOURNEY_NONE;
    ui->interrupted = (Interrupted){ui->run, ui->screens};
    ui->screens = (OpenScreens){0};
    ui->run = (Run){.settings = ui->setup.settings, .motion.now = ui->replay.real_time};
    ui->replay.scenario = scenario;
    ui->replay.is_playing = true;
    ui->notice[0] = '\0';
    screen_reset(ui, SCREEN_REPLAY);
    replays_seek(ui, 0);
}

bool ui_replay_file(Ui *ui, const char *path, Problems *problems)
{
    Scenario *scenario = scenario_load(ui->setup.content, path, problems);
    if (scenario != NULL) {
        begin(ui, scenario);
    }
    return scenario != NULL;
}

bool path_is_scenario(const char *path)
{
    const char *name = path_name(path);
    return path_is_yaml(name) && !text_same(name, "tileset.yaml") && !text_same(name, "mod.yaml");
}

void replays_drop(Ui *ui, const char *path)
{
    Problems problems = {0};
    ui_replay_file(ui, path, &problems);
    ui_report(ui, &problems);
    problems_free(&problems);
}

void ui_record_command(Ui *ui, Command command)
{
    Recording *recording = run_recording(&ui->run);
    recording_prepare(recording, ui->run.game);
    recording_note(recording, ui->run.game, command, true);
}

void ui_record_healing(Ui *ui)
{
    recording_add(run_recording(&ui->run), HEAL_STEP, ui_view(ui)->turn);
}

void replays_show_last_turns(Ui *ui, int unused)
{
    (void)unused;
    Run *run = &ui->run;
    const Transcript last = transcript_make(run_recording(run), run->game, EXCERPT_LAST_TURNS);
    if (last.text == NULL) {
        ui_notify(ui, INK_BAD,
                  words("There are no turns to replay. %s", shortfall_words(last.shortfall)).text);
        return;
    }
    Problems none = {0};
    begin(ui, scenario_parse(transcript_content(run->game), "The last turns", last.text, &none));
    problems_free(&none);
    free(last.text);
}
