/* The first screen. */
#include "screens/screens.h"

#include "map/preview.h"
#include "shell/heroes.h"
#include "shell/runs.h"

enum {
    CAPTION_HEIGHT = 36,
    MARGIN = 10,
};

static void draw_backdrop(Ui *ui, const Frame *frame)
{
    Rect area = menu_clear_dock(frame);
    Rect cards =
        cut_bottom(&area, int_min(px(frame, HERO_CARDS_HEIGHT + CAPTION_HEIGHT), area.height * 2 / 5));
    preview_draw(frame, area, ui->setup.content, ui->tiles.set);
    draw_fill(frame->canvas, cards, frame_color(frame, INK_VOID), FULL);
    frame_text_centered(frame, frame_pen(frame, TYPE_BODY, INK_DIM),
                        cut_top(&cards, px(frame, CAPTION_HEIGHT - MARGIN)), "◀  Choose your hero  ▶");
    /* The menu hides the mouse from a backdrop, which here is as much in use as the menu is. */
    Frame live = *frame;
    live.pointer = screen_top(ui)->id == SCREEN_TITLE ? ui->pointer : frame->pointer;
    heroes_draw(ui, &live, rect_grow(cards, -px(frame, MARGIN)));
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
    menu_add_numbered(menu, runs > 0 ? "New run" : "Play", (Choice){runs_start_random, 0})->value =
        words("as the %s", words_name(&content_hero(ui->setup.content, ui->hero)->label).text);
    menu_add_numbered(menu, "Daily run, or a seed", (Choice){screen_open, SCREEN_NEW_RUN});
    menu_add_numbered(menu, "How to play", (Choice){screen_open, SCREEN_HELP});
    menu_add_numbered(menu, "Options", (Choice){screen_open, SCREEN_OPTIONS});
    menu_add_numbered(menu, "High scores", (Choice){screen_open, SCREEN_SCORES});
    menu_add_numbered(menu, "Bestiary", (Choice){screen_open, SCREEN_BESTIARY});
    menu_add_numbered(menu, "Quit", (Choice){ui_quit, 0});
}

const Screen TITLE_SCREEN = {
    .prepare = runs_list, .draw_backdrop = draw_backdrop, .fill_menu = fill, .take_input = heroes_take_input};
