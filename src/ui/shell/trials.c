#include "shell/trials.h"

#include "phrases.h"
#include "shell/runs.h"

/* The run is left first, since it points into the game that a rewind replaces. */
static void play_from(Ui *ui, Trial *trial, int turns, bool shows_hint)
{
    runs_leave(ui);
    trial_rewind(trial, turns);
    Run *run = &ui->run;
    run_join(run, trial_game(trial), ui->setup.settings);
    run->trial = trial;
    run->shows_trial_hint = shows_hint;
    run_catch_up(run);
    run_settle(run);
    run->hearing.scape.cue_count = 0;
    runs_follow(ui);
}

void trials_start(Ui *ui, int index)
{
    ui->trials.chosen = index;
    ui->glance = (Glance){0};
    play_from(ui, ui->trials.entries.items[index].trial, 0, false);
}

void trials_undo(Ui *ui, int unused)
{
    (void)unused;
    play_from(ui, ui->run.trial, trial_turns(ui->run.trial) - 1, ui->run.shows_trial_hint);
}

void trials_restart(Ui *ui, int unused)
{
    (void)unused;
    play_from(ui, ui->run.trial, 0, ui->run.shows_trial_hint);
}

void trials_leave_to_list(Ui *ui, int unused)
{
    const int chosen = ui->trials.chosen;
    runs_leave_to_title(ui, unused);
    screen_open(ui, SCREEN_TRIALS);
    screen_top(ui)->place.row = chosen;
}

bool trials_take_input(Ui *ui, const Input *input, Action action)
{
    const bool is_used = ui->run.trial != NULL && (action == ACTION_UNDO || action == ACTION_RESTART);
    if (is_used && !input->repeat) {
        (action == ACTION_UNDO ? trials_undo : trials_restart)(ui, 0);
    }
    return is_used;
}

Words trials_words(const Ui *ui, const char *say)
{
    return phrase_words(ui->setup.settings, (Phrase){.keys = say});
}
