#include "shell/transfers.h"

#include "shell/runs.h"

#include "underfoot/store/transfer.h"

bool transfers_can_export(const Ui *ui)
{
    return ui->setup.exchange.folder != NULL && ui->run.autosave != NULL &&
           ui_view(ui)->state == STATE_AWAITING_INPUT;
}

static void hand_over(Ui *ui, const char *path)
{
    const Exchange *exchange = &ui->setup.exchange;
    if (exchange->offer_file != NULL) {
        exchange->offer_file(path);
    }
    char *news = text_format("Exported as %s. Import it, or drop it on any copy of the game.",
                             exchange->offer_file != NULL ? path_name(path) : path);
    ui_notify(ui, INK_GOOD, news);
    free(news);
}

void transfers_export(Ui *ui, int unused)
{
    (void)unused;
    Problems problems = {0};
    char *path = transfer_export(ui->run.autosave, ui->run.game, ui->setup.exchange.folder, &problems);
    if (path != NULL) {
        hand_over(ui, path);
    }
    runs_report(ui, &problems);
    free(path);
}

void transfers_choose_import(Ui *ui, int unused)
{
    (void)unused;
    if (ui->setup.exchange.pick_files != NULL) {
        ui->setup.exchange.pick_files();
    } else {
        screen_open(ui, SCREEN_IMPORT);
    }
}

static void play_import(Ui *ui, const char *name)
{
    if (ui->run.autosave != NULL && text_same(autosave_name(ui->run.autosave), name)) {
        ui_notify(ui, INK_GOLD, "That run is the one that you are playing.");
    } else if (runs_resume(ui, name)) {
        log_add(&ui->run.log, ui_view(ui)->turn, TONE_GOOD, "The run has been imported.");
    } else {
        runs_list(ui);
    }
}

void transfers_import(Ui *ui, const char *path)
{
    if (ui->setup.data == NULL) {
        ui_notify(ui, INK_BAD, "There is no data folder to import a run into.");
        return;
    }
    Problems problems = {0};
    char *name = transfer_import(ui->setup.data, path, &problems);
    if (name != NULL) {
        ui->notice[0] = '\0';
        play_import(ui, name);
    }
    runs_report(ui, &problems);
    free(name);
}
