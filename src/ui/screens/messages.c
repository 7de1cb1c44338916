/* The whole log. The screen's value is how many lines it is scrolled back. */
#include "screens/screens.h"

#include "phrases.h"
#include "shell/state.h"
#include "widgets/pane.h"

enum {
    PAGE_LINES = 12
};

static void scroll(Ui *ui, int lines)
{
    screen_top(ui)->value = int_max(0, screen_top(ui)->value + lines);
}

/* A line at a time, and the rest is kept for the next frame. */
static void take_drag(Ui *ui, const Frame *frame, Rect area, int pitch)
{
    int *dragged = &screen_top(ui)->place.part_scrolled;
    frame_hotspot(frame, (Hotspot){area, .scrolled = dragged});
    scroll(ui, -*dragged / pitch);
    *dragged %= pitch;
}

static void draw_log(Ui *ui, const Frame *frame, Rect area)
{
    int *scrolled = &screen_top(ui)->value;
    draw_box(frame->canvas, area, px(frame, 6), frame_color(frame, INK_VOID), FULL);
    area = rect_grow(area, -px(frame, 10));
    Rect track = cut_right(&area, px(frame, 14));
    const Pen pen = frame_pen(frame, TYPE_BODY, INK_TEXT);
    take_drag(ui, frame, area, pen_line_height(&pen));
    const int furthest = log_draw(&ui->run.log, frame, area, *scrolled, 0);
    const int shown = area.height / pen_line_height(&pen);
    *scrolled = int_min(*scrolled, furthest);
    draw_scroll_thumb(frame, track, furthest - *scrolled, shown, furthest + shown);
    if (!frame_is_handheld(frame)) {
        frame_hotspot(frame, (Hotspot){cut_top(&track, track.height / 2), .click = {scroll, PAGE_LINES}});
        frame_hotspot(frame, (Hotspot){track, .click = {scroll, -PAGE_LINES}});
    }
}

static void fill(Ui *ui, Menu *menu)
{
    static const Phrase SCROLLING = {"Up, Down or the wheel scrolls.", "Up and down scroll.",
                                     "Drag to scroll."};
    *menu =
        (Menu){words("Messages"), .draw_body = draw_log, .body_height = 480, .width = 760, .has_bar = true};
    text_print(menu->text, sizeof menu->text, "%s", phrase_words(ui->setup.settings, SCROLLING).text);
    menu_add_back(menu);
}

static bool take_input(Ui *ui, const Input *input, Action action)
{
    const int lines = 3 * input->notches + (action == ACTION_NORTH) - (action == ACTION_SOUTH) +
                      PAGE_LINES * ((input->place == KEY_PAGE_UP) - (input->place == KEY_PAGE_DOWN));
    scroll(ui, lines);
    return lines != 0 || screen_toggle(ui, input, action == ACTION_MESSAGES);
}

const Screen MESSAGES_SCREEN = {"Messages", .fill_menu = fill, .take_input = take_input};
