/* The menus over a trial: the one that Esc opens, and the verdict. */
#include "screens/screens.h"

#include "shell/quitting.h"
#include "shell/runs.h"
#include "shell/trials.h"

static void add_keyed(Menu *menu, const char *label, Handler *handler, Action action)
{
    row_show_action(menu_add(menu, label, (Choice){handler, 0}), action);
}

static void fill_pause(Ui *ui, Menu *menu)
{
    const Trial *trial = ui->run.trial;
    *menu = (Menu){words("%s", trial_name(trial)), .width = 440};
    text_print(menu->text, sizeof menu->text, "%s", trial_challenge(trial)->goal);
    row_show_action(menu_add(menu, "Resume", (Choice){screen_close, 0}), ACTION_BACK);
    menu_add(menu, "All trials", (Choice){trials_leave_to_list, 0});
    add_keyed(menu, "Restart", trials_restart, ACTION_RESTART);
    menu_add(menu, "How to play", (Choice){screen_open, SCREEN_HELP});
    menu_add(menu, "Options", (Choice){screen_open, SCREEN_OPTIONS});
    menu_add(menu, "Title screen", (Choice){runs_leave_to_title, 0});
    if (!ui->setup.cannot_quit) {
        menu_add(menu, "Quit", (Choice){quitting_ask, 0});
    }
}

const Screen TRIAL_PAUSE_SCREEN = {"Paused", .fill_menu = fill_pause, .take_input = trials_take_input};

static void fill_won(Ui *ui, Menu *menu)
{
    const Challenge *challenge = trial_challenge(ui->run.trial);
    const int turns = trial_turns(ui->run.trial);
    const int best = ui->trials.entries.items[ui->trials.chosen].best;
    const int next = trial_list_next(&ui->trials, ui->trials.chosen, false);
    const bool is_par = turns <= challenge->par;
    menu->title =
        is_par ? words(SIGN_PAR " Solved at par") : words_in(INK_GOOD, words(SIGN_SOLVED " Solved"));
    text_print(menu->text, sizeof menu->text, "You took %s. Par is %d.", words_count(turns, "turn").text,
               challenge->par);
    if (best < turns) {
        text_append(menu->text, sizeof menu->text, " Your best is %d.", best);
    }
    if (challenge->moral != NULL) {
        text_append(menu->text, sizeof menu->text, "\n%s", trials_words(ui, challenge->moral).text);
    }
    if (next >= 0) {
        menu_add(menu, "Next trial", (Choice){trials_start, next});
    }
    menu_add(menu, "All trials", (Choice){trials_leave_to_list, 0});
    add_keyed(menu, is_par ? "Again" : "Try for par", trials_restart, ACTION_RESTART);
    menu_add(menu, "Title screen", (Choice){runs_leave_to_title, 0});
}

static Words loss_words(const Ui *ui)
{
    const Trial *trial = ui->run.trial;
    switch (trial_verdict(trial)) {
    case VERDICT_DEAD:
        return words("You died");
    case VERDICT_HURT:
        return words("You were hurt");
    case VERDICT_NOT_SPARED:
        return trial_challenge(trial)->spare.count == 1
                   ? words("The %s died", trial_challenge(trial)->spare.items[0]->label.name)
                   : words("One died that had to live");
    default:
        return words("The goal is unmet");
    }
}

static void fill_verdict(Ui *ui, Menu *menu)
{
    *menu = (Menu){.width = 720, .has_bar = true, .sits_low = true};
    if (trial_verdict(ui->run.trial) == VERDICT_WON) {
        fill_won(ui, menu);
        return;
    }
    menu->title = words_in(INK_BAD, loss_words(ui));
    text_print(menu->text, sizeof menu->text, "%s", trial_challenge(ui->run.trial)->goal);
    add_keyed(menu, "Undo", trials_undo, ACTION_UNDO);
    add_keyed(menu, "Restart", trials_restart, ACTION_RESTART);
    menu_add(menu, "All trials", (Choice){trials_leave_to_list, 0});
}

/* Beneath it there is no move left to make. */
static bool take_verdict_input(Ui *ui, const Input *input, Action action)
{
    if (input_goes_back(input)) {
        trials_leave_to_list(ui, 0);
        return true;
    }
    return trials_take_input(ui, input, action);
}

const Screen VERDICT_SCREEN = {"Verdict", .fill_menu = fill_verdict, .take_input = take_verdict_input};
