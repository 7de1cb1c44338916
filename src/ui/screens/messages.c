/* The whole log. The screen's value is how many lines it is scrolled back. */
#include "screens/screens.h"

#include "shell/state.h"

enum {
    PAGE_LINES = 12
};

static void scroll(Ui *ui, int lines)
{
    screen_top(ui)->value = int_max(0, screen_top(ui)->value + lines);
}

static void draw_log(Ui *ui, const Frame *frame, Rect area)
{
    int *scrolled = &screen_top(ui)->value;
    *scrolled = int_min(*scrolled, log_draw(&ui->run.log, frame, area, *scrolled, 0));
}

static void fill(Ui *ui, Menu *menu)
{
    (void)ui;
    *menu = (Menu){words("Messages"), .draw_body = draw_log, .body_height = 480, .width = 760};
    menu_add_back(menu)->value = words("Up, Down or the wheel: scroll  ·  Esc");
}

static bool take_input(Ui *ui, const Input *input, Action action)
{
    const int lines = 3 * input->notches + (action == ACTION_NORTH) - (action == ACTION_SOUTH) +
                      PAGE_LINES * ((input->place == KEY_PAGE_UP) - (input->place == KEY_PAGE_DOWN));
    scroll(ui, lines);
    return lines != 0 || screen_toggle(ui, input, action == ACTION_MESSAGES);
}

const Screen MESSAGES_SCREEN = {"Messages", .fill_menu = fill, .take_input = take_input};
