/* Saving the run, or its latest fight, as a scenario. */
#include "screens/screens.h"

#include "shell/state.h"

#include "underfoot/sim/transcript.h"
#include "underfoot/store/transfer.h"

#include <inttypes.h>

static void hand_over(Ui *ui, const Transcript *transcript, const char *path)
{
    const Exchange *exchange = &ui->setup.exchange;
    if (exchange->offer_file != NULL) {
        exchange->offer_file(path);
    }
    char *text = text_format("Saved turns %d to %d as a scenario. %s\n%s", transcript->first_turn,
                             transcript->last_turn, shortfall_words(transcript->shortfall),
                             exchange->offer_file != NULL ? path_name(path) : path);
    ui_notify(ui, transcript->shortfall == SHORTFALL_NONE ? INK_GOOD : INK_AIM, text);
    /* An ending shows the log, which should end with what killed the hero. */
    if (ui_view(ui)->state == STATE_AWAITING_INPUT) {
        run_say(&ui->run, words("Saved the scenario %s.", path_name(path)).text);
    }
    free(text);
}

static void store(Ui *ui, const Transcript *transcript, Excerpt excerpt)
{
    const Words stem = words("seed-%" PRIu64 "-turn-%d-%s", ui_view(ui)->seed, transcript->last_turn,
                             excerpt == EXCERPT_FIGHT ? "fight" : "run");
    const Bytes bytes = {(void *)transcript->text, strlen(transcript->text)};
    char *folder = path_join(ui->setup.data, "scenarios");
    Problems problems = {0};
    char *path = transfer_write(folder, stem.text, ".yaml", bytes, &problems);
    if (path != NULL) {
        hand_over(ui, transcript, path);
    }
    ui_report(ui, &problems);
    problems_free(&problems);
    free(path);
    free(folder);
}

static Words why_none(const Transcript *transcript)
{
    if (!transcript->lacks_fight) {
        return words("Nothing was saved: no scenario would play the same as this game did.");
    }
    return transcript->shortfall == SHORTFALL_NONE
               ? words("There has been no fight yet.")
               : words("There has been no fight since this game was opened. %s",
                       shortfall_words(transcript->shortfall));
}

static void save(Ui *ui, int excerpt)
{
    const Transcript transcript = transcript_make(run_recording(&ui->run), ui->run.game, (Excerpt)excerpt);
    screen_close(ui, 0);
    if (transcript.text == NULL) {
        ui_notify(ui, INK_AIM, why_none(&transcript).text);
    } else if (ui->setup.data == NULL) {
        ui_notify(ui, INK_BAD, "There is no data folder to save a scenario in.");
    } else {
        store(ui, &transcript, (Excerpt)excerpt);
    }
    free(transcript.text);
}

static void fill(Ui *ui, Menu *menu)
{
    (void)ui;
    *menu = (Menu){words("Save as a scenario"),
                   "A text file of your moves and what came of them, for a test or a bug report. "
                   "Drop it on the window to watch it again.",
                   .width = 480, .has_bar = true};
    menu_add_numbered(menu, "The run so far", (Choice){save, EXCERPT_RUN});
    menu_add_numbered(menu, "This fight", (Choice){save, EXCERPT_FIGHT});
    menu_add_back(menu);
}

static bool take_input(Ui *ui, const Input *input, Action action)
{
    return screen_toggle(ui, input, action == ACTION_RECORD);
}

const Screen RECORD_SCREEN = {"Save as a scenario", .fill_menu = fill, .take_input = take_input};
