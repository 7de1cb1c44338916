/* Game over, and victory. The map stays in view, to show how it came about. */
#include "screens/screens.h"

#include "hud/layout.h"
#include "shell/runs.h"
#include "shell/seeds.h"

#include "underfoot/store/score.h"

#include <inttypes.h>

static void draw_backdrop(Ui *ui, const Frame *frame)
{
    hud_draw_map(ui, frame, menu_clear_dock(frame));
}

static void draw_last_turns(Ui *ui, const Frame *frame, Rect area)
{
    draw_box(frame->canvas, area, px(frame, 5), frame_color(frame, INK_VOID), FULL);
    log_draw(&ui->run.log, frame, rect_grow(area, -px(frame, 8)), 0, ui_view(ui)->turn);
}

static void retry(Ui *ui, int unused)
{
    (void)unused;
    ui_start_run(ui, ui_view(ui)->seed);
}

static void fill(Ui *ui, Menu *menu)
{
    const View *view = ui_view(ui);
    const Score score = score_of(view, &(Tallies){0});
    menu->title = score.ending == ENDING_VICTORY ? words("Victory") : words_in(INK_BAD, words("Game over"));
    text_print(menu->text, sizeof menu->text, "%s, after %s.\nSeed %" PRIu64, score_epitaph(&score).text,
               words_count(view->turn, "turn").text, view->seed);
    menu->draw_body = draw_last_turns;
    menu->body_height = 210;
    menu_add_numbered(menu, "New run", (Choice){runs_start_random, 0});
    menu_add_numbered(menu, "Same seed again", (Choice){retry, 0});
    menu_add_numbered(menu, "All messages", (Choice){screen_open, SCREEN_MESSAGES});
    menu_add_numbered(menu, "High scores", (Choice){screen_open, SCREEN_SCORES});
    menu_add_numbered(menu, "Title screen", (Choice){runs_leave_to_title, 0});
    menu_add_numbered(menu, "Copy the seed", (Choice){seeds_copy, 0})->value = words("Ctrl+C");
    menu_add_numbered(menu, "Another hero", (Choice){screen_open, SCREEN_NEW_RUN});
}

const Screen ENDING_SCREEN = {.draw_backdrop = draw_backdrop, .fill_menu = fill};
