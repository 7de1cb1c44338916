/* Starting, resuming and leaving runs that save themselves, and telling the player when saving fails. */
#include "state.h"

#include <string.h>

/* Within the data folder, a file's own name is enough. */
static const char *shorten(const Ui *ui, const char *problem)
{
    const size_t length = strlen(ui->setup.data);
    return strncmp(problem, ui->setup.data, length) == 0 ? problem + length + (problem[length] == '/')
                                                         : problem;
}

void ui_report_stored(Ui *ui, Problems *problems)
{
    char text[sizeof ui->notice] = "";
    for (int i = 0; i < problems->count; i++) {
        text_append(text, sizeof text, "%s%s", i > 0 ? "\n" : "", shorten(ui, problems->items[i]));
    }
    if (problems->count > 0) {
        ui_notify(ui, INK_BAD, text);
    }
    problems_free(problems);
}

bool ui_stop_saving(Ui *ui, Problems *problems)
{
    const bool is_saved = autosave_close(ui->run.autosave, problems);
    ui->run.autosave = NULL;
    return is_saved;
}

void run_leave(Ui *ui)
{
    Problems problems = {0};
    ui_stop_saving(ui, &problems);
    ui_report_stored(ui, &problems);
    run_free(&ui->run);
}

void ui_start_run(Ui *ui, uint64_t seed)
{
    ui_join_run(ui, game_start(ui->setup.content, seed, 1));
    ui->run.owns_game = true;
    if (ui->setup.data != NULL) {
        ui->run.autosave = autosave_begin(ui->setup.data, ui->run.game);
    }
}

bool run_resume(Ui *ui, const char *name)
{
    Problems problems = {0};
    Game *game = NULL;
    Autosave *autosave = autosave_resume(ui->setup.data, name, ui->setup.content, &game, &problems);
    if (autosave != NULL) {
        ui_join_run(ui, game);
        ui->run.owns_game = true;
        ui->run.autosave = autosave;
        for (int i = 0; i < problems.count; i++) {
            run_say(ui, shorten(ui, problems.items[i]));
        }
    }
    ui_report_stored(ui, &problems);
    return autosave != NULL;
}

Words run_saving_state(const Ui *ui)
{
    if (ui->run.autosave == NULL) {
        return words("This run is not saved.");
    }
    return ui->run.trouble.text[0] == '\0'
               ? words("This run is saved. Continue it from the title screen.")
               : words("Saving is failing, so leaving would lose your latest turns.");
}

bool ui_check_saving(Ui *ui)
{
    Run *run = &ui->run;
    const Trouble trouble = run->autosave != NULL ? autosave_trouble(run->autosave) : run->trouble;
    if (strcmp(trouble.text, run->trouble.text) == 0) {
        return false;
    }
    run->trouble = trouble;
    const bool fails = trouble.text[0] != '\0';
    const Words news =
        fails ? words("Saving has failed, and will be tried again. %s", shorten(ui, trouble.text))
              : words("Saving works again.");
    log_add(&run->log, run_view(ui)->turn, fails ? TONE_DANGER : TONE_GOOD, news.text);
    ui_notify(ui, fails ? INK_BAD : INK_GOOD, news.text);
    return true;
}
