#include "shell/quitting.h"

#include "shell/replays.h"

static bool write_all(Ui *ui)
{
    Autosave *autosave = replays_is_on(ui) ? ui->interrupted.run.autosave : ui->run.autosave;
    const bool is_saved = autosave == NULL || autosave_flush(autosave);
    const bool has_bests = trial_list_store(&ui->trials, ui->setup.data, NULL);
    return backlog_flush(&ui->backlog) && is_saved && has_bests;
}

void quitting_ask(Ui *ui, int unused)
{
    if (write_all(ui)) {
        quitting_force(ui, unused);
    } else if (screen_top(ui)->id != SCREEN_UNSAVED) {
        ui_check_saving(ui);
        /* The question says it all. */
        ui->notice[0] = '\0';
        screen_open(ui, SCREEN_UNSAVED);
    }
}

void quitting_force(Ui *ui, int unused)
{
    (void)unused;
    ui->has_quit = true;
}

void ui_ask_to_quit(Ui *ui)
{
    /* Or a turn that is still being shown would bring up its own screen in place of the question. */
    if (ui->run.game != NULL) {
        ui_catch_up(ui);
    }
    quitting_ask(ui, 0);
}

bool ui_has_quit(const Ui *ui)
{
    return ui->has_quit;
}

bool ui_stop_saving(Ui *ui, Problems *problems)
{
    replays_end(ui, 0);
    const bool is_saved = autosave_close(ui->run.autosave, problems);
    ui->run.autosave = NULL;
    const bool has_bests = trial_list_store(&ui->trials, ui->setup.data, problems);
    return backlog_close(&ui->backlog, problems) && is_saved && has_bests;
}
