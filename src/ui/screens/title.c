/* The first screen. */
#include "screens/screens.h"

#include "map/preview.h"
#include "shell/runs.h"

static void draw_backdrop(Ui *ui, const Frame *frame)
{
    preview_draw(frame, menu_clear_dock(frame), ui->setup.content, ui->tiles.set);
}

static void fill(Ui *ui, Menu *menu)
{
    menu->title = words("Underfoot");
    text_print(menu->text, sizeof menu->text, "You are small. They are not.\n\n%s\n ",
               words_goal(ui->setup.content).text);
    const int runs = ui->records.runs.count;
    if (runs > 0) {
        menu_add_numbered(menu, "Continue", (Choice){screen_open, SCREEN_CONTINUE})->value =
            words_count(runs, "run");
    }
    menu_add_numbered(menu, runs > 0 ? "New run" : "Play", (Choice){runs_start_random, 0});
    menu_add_numbered(menu, "Daily run, or a seed", (Choice){screen_open, SCREEN_NEW_RUN});
    menu_add_numbered(menu, "How to play", (Choice){screen_open, SCREEN_HELP});
    menu_add_numbered(menu, "Options", (Choice){screen_open, SCREEN_OPTIONS});
    menu_add_numbered(menu, "High scores", (Choice){screen_open, SCREEN_SCORES});
    menu_add_numbered(menu, "Bestiary", (Choice){screen_open, SCREEN_BESTIARY});
    menu_add_numbered(menu, "Quit", (Choice){ui_quit, 0});
}

const Screen TITLE_SCREEN = {.prepare = runs_list, .draw_backdrop = draw_backdrop, .fill_menu = fill};
