#include "map/diorama.h"
#include "state.h"

void quit_game(Ui *ui, int unused)
{
    (void)unused;
    ui->has_quit = true;
}

void leave_to_title(Ui *ui, int unused)
{
    (void)unused;
    run_leave(ui);
    records_list_runs(ui);
    screen_reset(ui, &SCREEN_TITLE);
}

static void draw_backdrop(Ui *ui, const Frame *frame)
{
    diorama_draw(frame, menu_clear_dock(frame), ui->setup.content, ui->tiles.set);
}

static void fill(Ui *ui, Menu *menu)
{
    menu->title = words("Underfoot");
    text_print(menu->text, sizeof menu->text, "You are small. They are not.\n\n%s\n ", ui_goal(ui).text);
    const int runs = ui->records.runs.count;
    if (runs > 0) {
        menu_add_numbered(menu, "Continue", (Choice){screen_open_continue, 0})->value =
            words_count(runs, "run");
    }
    menu_add_numbered(menu, runs > 0 ? "New run" : "Play", (Choice){start_random_run, 0});
    menu_add_numbered(menu, "Daily run, or a seed", (Choice){screen_open_new_run, 0});
    menu_add_numbered(menu, "How to play", (Choice){screen_open_help, 0});
    menu_add_numbered(menu, "Options", (Choice){screen_open_options, 0});
    menu_add_numbered(menu, "High scores", (Choice){screen_open_scores, 0});
    menu_add_numbered(menu, "Bestiary", (Choice){screen_open_bestiary, 0});
    menu_add_numbered(menu, "Quit", (Choice){quit_game, 0});
}

const Screen SCREEN_TITLE = {.draw_backdrop = draw_backdrop, .fill_menu = fill};
