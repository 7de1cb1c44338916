#include "menu.h"

#include "bindings.h"

enum {
    DOCK_WIDTH = 340,
    MARGIN = 22,
    GAP = 12,
    ROW_HEIGHT = 30,
    ROWS_KEPT = 5, /* however much room the body wants */
};

Row *menu_add(Menu *menu, const char *label, Choice choice)
{
    array_push(&menu->rows, (Row){.label = words("%s", label), .choice = choice});
    return &menu->rows.items[menu->rows.count - 1];
}

Row *menu_add_numbered(Menu *menu, const char *label, Choice choice)
{
    Row *row = menu_add(menu, label, choice);
    row->digit = menu->rows.count <= 9 ? menu->rows.count : 0;
    return row;
}

static Choice pick(const Menu *menu, const Row *selected, const Input *input, Action action)
{
    if (selected->adjusts && (action == ACTION_WEST || action == ACTION_EAST)) {
        return (Choice){selected->choice.run, action == ACTION_EAST ? 1 : -1};
    }
    if (input->place == KEY_ENTER) {
        return selected->choice;
    }
    FOR_EACH (const Row, row, &menu->rows) {
        if (row->digit > 0 && row->digit == binding_digit(input, action)) {
            return row->choice;
        }
    }
    return (Choice){0};
}

Choice menu_input(const Menu *menu, MenuPlace *place, const Input *input, Action action)
{
    const int count = menu->rows.count;
    place->row = int_clamp(place->row - input->notches, 0, count - 1);
    /* A key that was held before the menu opened must pick nothing in it. */
    if (input->kind != INPUT_KEY || (input->repeat && place->row == 0)) {
        return (Choice){0};
    }
    if (action == ACTION_NORTH || action == ACTION_SOUTH) {
        const int row = place->row + (action == ACTION_SOUTH ? 1 : -1);
        place->row = input->repeat ? int_min(row, count - 1) : (row + count) % count;
    }
    return input->repeat ? (Choice){0} : pick(menu, &menu->rows.items[place->row], input, action);
}

static void draw_arrow(const Frame *frame, Rect area, const Row *row, int step, Choice hover)
{
    const bool is_hovered = frame_hotspot(frame, (Hotspot){area, {row->choice.run, step}, hover});
    frame_text_centered(frame, frame_pen(frame, TYPE_SMALL, is_hovered ? INK_GOLD : INK_DIM), area,
                        step > 0 ? "▶" : "◀");
}

static void draw_value(const Frame *frame, Rect *area, const Row *row, Choice hover)
{
    const Pen pen = frame_pen(frame, TYPE_BODY, row->adjusts ? INK_TEXT : INK_DIM);
    if (row->adjusts) {
        draw_arrow(frame, cut_right(area, px(frame, 22)), row, 1, hover);
        frame_text_centered(frame, pen, cut_right(area, px(frame, 110)), row->value.text);
        draw_arrow(frame, cut_right(area, px(frame, 22)), row, -1, hover);
    } else if (row->value.text[0] != '\0') {
        const int width = int_min(pen_width(&pen, row->value.text), area->width / 2);
        frame_text(frame, pen, cut_right(area, width), row->value.text);
        cut_right(area, px(frame, GAP));
    }
}

static void draw_row(const Menu *menu, const Frame *frame, Rect area, const Row *row, Choice hover)
{
    frame_hotspot(frame, (Hotspot){area, row->choice, hover});
    cut_left(&area, px(frame, 8));
    cut_right(&area, px(frame, 8));
    if (row->digit > 0) {
        frame_keycap(frame, &area, key_name('0' + row->digit).text);
    } else if (menu->rows.items[0].digit > 0) {
        cut_left(&area, px(frame, 26));
    }
    if (row->icon != NULL) {
        frame_icon(frame, menu->icons, cut_left(&area, area.height), row->icon);
    }
    cut_left(&area, px(frame, 4));
    draw_value(frame, &area, row, hover);
    frame_text(frame, frame_pen(frame, TYPE_BODY, row->label.ink), area, row->label.text);
}

/* A click on its upper or lower half turns a page. */
static void draw_scroll_bar(const Frame *frame, Rect track, int top, int shown, int count, Handler *select)
{
    const Rect thumb = {track.x + track.width / 3, track.y + track.height * top / count, track.width / 3,
                        track.height * shown / count};
    draw_box(frame->canvas, thumb, thumb.width / 2, frame_color(frame, INK_DIM), FULL);
    const Rect upper = cut_top(&track, track.height / 2);
    frame_hotspot(frame, (Hotspot){upper, .click = {select, int_max(0, top - shown)}});
    frame_hotspot(frame, (Hotspot){track, .click = {select, int_min(count, top + 2 * shown) - 1}});
}

static void draw_rows(const Menu *menu, MenuPlace *place, const Frame *frame, Rect area, Handler *hover)
{
    const int count = menu->rows.count;
    const int shown = area.height / px(frame, ROW_HEIGHT);
    place->row = int_min(place->row, count - 1);
    place->top = int_clamp(int_min(place->top, count - shown), place->row - shown + 1, place->row);
    if (shown < count) {
        const Rect track = {area.x + area.width, area.y, px(frame, MARGIN - 4), area.height};
        draw_scroll_bar(frame, track, place->top, shown, count, hover);
    }
    for (int i = place->top; i < place->top + shown; i++) {
        const Rect line = cut_top(&area, px(frame, ROW_HEIGHT));
        if (i == place->row) {
            draw_box(frame->canvas, line, px(frame, 5), frame_color(frame, INK_RAISED), FULL);
            draw_frame(frame->canvas, line, px(frame, 5), px(frame, 1), frame_color(frame, INK_GOLD), 170);
        }
        draw_row(menu, frame, line, &menu->rows.items[i], (Choice){hover, i});
    }
}

/* Heights in pixels, with the gap after each part. */
typedef struct Measures {
    int width;
    int head;
    int body;
    int rows;
    int note;
} Measures;

static Pen title_pen(const Menu *menu, const Frame *frame)
{
    return frame_pen(frame, menu->width > 0 ? TYPE_HEADING : TYPE_BANNER,
                     menu->title.ink == INK_TEXT ? INK_GOLD : menu->title.ink);
}

static Measures measure(const Menu *menu, const Frame *frame)
{
    const Pen title = title_pen(menu, frame);
    const Pen text = frame_pen(frame, TYPE_BODY, INK_TEXT);
    const int margins = 2 * px(frame, MARGIN);
    const int row = px(frame, ROW_HEIGHT);
    Measures parts = {
        .width =
            int_min(px(frame, menu->width > 0 ? menu->width : DOCK_WIDTH), frame->canvas->width - margins),
        .head = pen_line_height(&title) + px(frame, GAP),
        .note = menu->note_height > 0 ? px(frame, menu->note_height + GAP) : 0,
    };
    if (menu->text[0] != '\0') {
        parts.head += pen_wrapped_height(&text, parts.width - margins, menu->text) + px(frame, GAP);
    }
    const int room = frame->canvas->height - margins - px(frame, MARGIN) - parts.head - parts.note;
    if (menu->draw_body != NULL) {
        parts.body = int_clamp(px(frame, menu->body_height + GAP), 0,
                               room - row * int_min(menu->rows.count, ROWS_KEPT));
    }
    parts.rows = row * int_clamp((room - parts.body) / row, 1, menu->rows.count);
    return parts;
}

Rect menu_clear_dock(const Frame *frame)
{
    Rect rest = canvas_bounds(frame->canvas);
    draw_fill(frame->canvas, cut_left(&rest, px(frame, DOCK_WIDTH)), frame_color(frame, INK_PANEL), FULL);
    draw_fill(frame->canvas, cut_left(&rest, px(frame, 1)), frame_color(frame, INK_LINE), FULL);
    return rest;
}

/* Returns the area inside it. */
static Rect draw_backing(const Menu *menu, const Frame *frame, Measures parts)
{
    const Rect whole = canvas_bounds(frame->canvas);
    const int height = parts.head + parts.body + parts.rows + parts.note + 2 * px(frame, MARGIN);
    Rect panel = {0, (whole.height - height) / 2, parts.width, height};
    if (menu->width > 0) {
        frame_hotspot(frame, (Hotspot){.area = whole});
        panel.x = (whole.width - parts.width) / 2;
        panel.y = menu->sits_low ? whole.height - height - px(frame, GAP) : panel.y;
        draw_fill(frame->canvas, whole, frame_color(frame, INK_VOID), menu->sits_low ? 40 : 130);
        frame_panel(frame, panel, INK_LINE);
    }
    return rect_grow(panel, -px(frame, MARGIN));
}

void menu_draw(const Menu *menu, MenuPlace *place, Ui *ui, const Frame *frame, Handler *hover)
{
    const Measures parts = measure(menu, frame);
    Rect area = draw_backing(menu, frame, parts);

    const Pen title = title_pen(menu, frame);
    Rect head = cut_top(&area, parts.head);
    frame_text(frame, title, cut_top(&head, pen_line_height(&title)), menu->title.text);
    cut_top(&head, px(frame, GAP));
    frame_paragraph(frame, frame_pen(frame, TYPE_BODY, INK_TEXT), &head, menu->text);

    if (parts.body > px(frame, GAP)) {
        Rect body = cut_top(&area, parts.body);
        cut_bottom(&body, px(frame, GAP));
        menu->draw_body(ui, frame, body);
    }
    draw_rows(menu, place, frame, cut_top(&area, parts.rows), hover);

    const Rect outer = canvas_narrow(frame->canvas, area);
    cut_top(&area, px(frame, GAP));
    frame_paragraph(frame, frame_pen(frame, TYPE_BODY, INK_AIM), &area, menu->note);
    frame->canvas->clip = outer;
}
