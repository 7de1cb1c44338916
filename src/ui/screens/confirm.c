/* Asks before a command that ends in a fall, a death or a trap. The map shows its forecast meanwhile. */
#include "screens/screens.h"

#include "forecast/warning.h"
#include "shell/trials.h"

static void go_on(Ui *ui, int unused)
{
    (void)unused;
    run_play(&ui->run, ui->run.unconfirmed);
}

static void fill(Ui *ui, Menu *menu)
{
    const Warning warning = warning_for(run_prospect(&ui->run, ui->run.unconfirmed), ui_view(ui));
    menu->title = warning.title;
    menu->width = 520;
    menu->sits_low = true;
    text_print(menu->text, sizeof menu->text, "%s", warning.cause.text);
    menu_add_numbered(menu, "Think again", (Choice){screen_close, 0});
    menu_add_numbered(menu, "Go on", (Choice){go_on, 0});
}

const Screen CONFIRM_SCREEN = {"Confirm", .fill_menu = fill, .take_input = trials_take_input};
