#include "state.h"

#include <inttypes.h>

void screen_open_pause(Ui *ui, int unused)
{
    screen_open(ui, &SCREEN_PAUSE, unused);
}

static void give_up(Ui *ui, int unused)
{
    autosave_give_up(ui->run.autosave, ui->run.game);
    leave_to_title(ui, unused);
}

static void fill_give_up(Ui *ui, Menu *menu)
{
    (void)ui;
    *menu = (Menu){words("Give up?"), "The run ends for good, and goes into the high scores as it stands.",
                   .width = 380};
    menu_add_numbered(menu, "Keep playing", (Choice){screen_close, 0});
    menu_add_numbered(menu, "Give up", (Choice){give_up, 0});
}

static const Screen SCREEN_GIVE_UP = {"Give up", .fill_menu = fill_give_up};

static void open_give_up(Ui *ui, int unused)
{
    screen_open(ui, &SCREEN_GIVE_UP, unused);
}

static void fill(Ui *ui, Menu *menu)
{
    menu->title = words("Paused");
    menu->width = 420;
    text_print(menu->text, sizeof menu->text, "%s\nSeed %" PRIu64 "\n%s", ui_goal(ui).text,
               run_view(ui)->seed, run_saving_state(ui).text);
    menu_add(menu, "Resume", (Choice){screen_close, 0})->value = words("Esc");
    menu_add(menu, "How to play", (Choice){screen_open_help, 0});
    menu_add(menu, "Options", (Choice){screen_open_options, 0});
    menu_add(menu, "Bestiary", (Choice){screen_open_bestiary, 0});
    menu_add(menu, "New run", (Choice){screen_open_new_run, 0});
    if (ui->run.autosave != NULL) {
        menu_add(menu, "Give up", (Choice){open_give_up, 0});
    }
    menu_add(menu, "Title screen", (Choice){leave_to_title, 0});
    menu_add(menu, "Quit", (Choice){quit_game, 0});
}

const Screen SCREEN_PAUSE = {"Paused", .fill_menu = fill};
