#include "state.h"

#include <inttypes.h>

void screen_open_pause(Ui *ui, int unused)
{
    screen_open(ui, &SCREEN_PAUSE, unused);
}

static void fill(Ui *ui, Menu *menu)
{
    menu->title = words("Paused");
    menu->width = 380;
    text_print(menu->text, sizeof menu->text, "%s\nSeed %" PRIu64, ui_goal(ui).text, run_view(ui)->seed);
    menu_add(menu, "Resume", (Choice){screen_close, 0})->value = words("Esc");
    menu_add(menu, "How to play", (Choice){screen_open_help, 0});
    menu_add(menu, "Options", (Choice){screen_open_options, 0});
    menu_add(menu, "New run", (Choice){screen_open_new_run, 0});
    menu_add(menu, "Quit", (Choice){quit_game, 0})->value = words("ends this run");
}

const Screen SCREEN_PAUSE = {"Paused", .fill_menu = fill};
