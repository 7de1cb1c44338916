#include "widgets/menu_rows.h"

#include "bindings.h"
#include "frame_widgets.h"
#include "widgets/pane.h"
#include "widgets/typeset.h"

enum {
    ROW_HEIGHT = 30,
    PICTURED_ROW_HEIGHT = 38,
    TITLE_ROW_HEIGHT = 38,
    PADDING = 10,
    KEYCAP_WIDTH = 26,
    ARROW_WIDTH = 22,
    DIAL_WIDTH = 150,
    PHONE_DIAL_WIDTH = 64,
    STEPPER_WIDTH = 48,
    SWITCH_WIDTH = 36,
    SCROLL_WIDTH = 14,
    BUTTON_GAP = 8,
};

int menu_row_height(const Menu *menu, const Frame *frame)
{
    if (frame_is_handheld(frame)) {
        return px_to_hit(frame, PICTURED_ROW_HEIGHT);
    }
    if (menu->style == MENU_TITLE) {
        return int_min(px(frame, TITLE_ROW_HEIGHT), int_max(1, frame->canvas->height / 18));
    }
    return px(frame, menu->rows.items[0].icon != NULL ? PICTURED_ROW_HEIGHT : ROW_HEIGHT);
}

static Rect middle_strip(Rect area, int height)
{
    return (Rect){area.x, area.y + (area.height - height) / 2, area.width, height};
}

static void draw_arrow(const Frame *frame, Rect area, const Row *row, int step, Choice hover)
{
    const bool is_hovered = frame_hotspot(frame, (Hotspot){area, {row->choice.run, step}, .hover = hover});
    frame_text_centered(frame, frame_pen(frame, TYPE_SMALL, is_hovered ? INK_GOLD : INK_DIM), area,
                        step > 0 ? "▶" : "◀");
}

/* A click on either side of the knob moves it that way. */
static void draw_slider(const Frame *frame, Rect area, const Row *row, Choice hover)
{
    const Rect track = middle_strip(rect_narrowed(area, area.width - px(frame, 14)), px(frame, 4));
    Rect filled = track;
    filled.width = track.width * int_clamp(row->level, 0, 100) / 100;
    const Point knob = {filled.x + filled.width, rect_center(track).y};
    draw_box(frame->canvas, track, track.height / 2, frame_color(frame, INK_LINE), FULL);
    draw_box(frame->canvas, filled, track.height / 2, frame_color(frame, INK_GOLD), FULL);
    draw_disc(frame->canvas, knob, px(frame, 7), frame_color(frame, INK_TEXT), FULL);
    if (!frame_is_handheld(frame)) {
        frame_hotspot(frame,
                      (Hotspot){cut_left(&area, knob.x - area.x), {row->choice.run, -1}, .hover = hover});
        frame_hotspot(frame, (Hotspot){area, {row->choice.run, 1}, .hover = hover});
    }
}

static void draw_switch(const Frame *frame, Rect area, bool is_on)
{
    Rect track = middle_strip(area, px(frame, 20));
    draw_box(frame->canvas, track, track.height / 2, frame_color(frame, is_on ? INK_GOLD : INK_LINE), FULL);
    const Rect knob = (is_on ? cut_right : cut_left)(&track, track.height);
    draw_disc(frame->canvas, rect_center(knob), px(frame, 7), frame_color(frame, INK_PANEL), FULL);
}

/* Empty if the device in use has no key for the row. */
static Words cap_of(const Frame *frame, const Row *row)
{
    if (row->control == CONTROL_ACTION) {
        return words("%s", binding_cap(frame->settings, row->action).text);
    }
    return row->control == CONTROL_KEY && frame_device(frame) == DEVICE_KEYBOARD ? row->value : (Words){0};
}

/* Draws it at the right of `area`, and cuts that much off. */
static void draw_value(const Frame *frame, Rect *area, const Row *row, Choice hover)
{
    const Pen pen = frame_pen(frame, TYPE_BODY, row->value.ink == INK_TEXT ? INK_DIM : row->value.ink);
    if (row->control == CONTROL_KEY || row->control == CONTROL_ACTION) {
        const Words key = cap_of(frame, row);
        const Pen cap = frame_pen(frame, TYPE_SMALL_BOLD, INK_GOLD);
        Rect room = cut_right(area, int_max(px(frame, 20), pen_width(&cap, key.text) + px(frame, 10)));
        frame_keycap(frame, &room, key.text);
        return;
    }
    if (row->control == CONTROL_STEPPER) {
        draw_arrow(frame, cut_right(area, px_to_hit(frame, ARROW_WIDTH)), row, 1, hover);
        frame_text_centered(frame, pen, cut_right(area, px(frame, STEPPER_WIDTH)), row->value.text);
        draw_arrow(frame, cut_right(area, px_to_hit(frame, ARROW_WIDTH)), row, -1, hover);
        return;
    }
    if (row->control == CONTROL_SWITCH) {
        draw_switch(frame, cut_right(area, px(frame, SWITCH_WIDTH)), row->level > 0);
        cut_right(area, px(frame, PADDING));
    } else if (row->control == CONTROL_SLIDER) {
        draw_arrow(frame, cut_right(area, px_to_hit(frame, ARROW_WIDTH)), row, 1, hover);
        draw_slider(frame, cut_right(area, px(frame, frame->is_phone ? PHONE_DIAL_WIDTH : DIAL_WIDTH)), row,
                    hover);
        draw_arrow(frame, cut_right(area, px_to_hit(frame, ARROW_WIDTH)), row, -1, hover);
    }
    if (row->value.text[0] != '\0') {
        const int width = int_min(pen_width(&pen, row->value.text), area->width / 2);
        frame_text(frame, pen, cut_right(area, width), row->value.text);
        cut_right(area, px(frame, PADDING));
    }
}

static void draw_highlight(const Menu *menu, const Frame *frame, Rect area)
{
    const Color gold = frame_color(frame, INK_GOLD);
    if (menu->style != MENU_TITLE || frame->high_contrast) {
        frame_slot(frame, area, INK_GOLD, false);
        return;
    }
    const int step = px(frame, 2);
    for (int x = 0; x < area.width; x += step) {
        draw_fill(frame->canvas, (Rect){area.x + x, area.y, step, area.height}, gold,
                  64 * (area.width - x) / area.width);
    }
    draw_fill(frame->canvas, cut_left(&area, px(frame, 3)), gold, FULL);
}

static bool has_digits(const Menu *menu)
{
    bool has = false;
    FOR_EACH (const Row, row, &menu->rows) {
        has |= row->digit > 0;
    }
    return has;
}

/* Whether selecting a row shows something that should be seen before it is picked. */
static bool shows_first(const Menu *menu, const Row *row, bool is_selected)
{
    return row->control != CONTROL_ACTION &&
           ((menu->style == MENU_DOCK && !is_selected) || menu->aside_follows_row);
}

/* A finger's rows have room for two lines. */
static void draw_label(const Frame *frame, Pen pen, Rect area, const char *text)
{
    if (!frame_is_handheld(frame) || pen_width(&pen, text) <= area.width) {
        frame_text(frame, pen, area, text);
        return;
    }
    cut_top(&area, int_max(0, area.height - pen_wrapped_height(&pen, area.width, text)) / 2);
    frame_page(frame, pen, &area, text);
}

static void draw_row(const Menu *menu, const Frame *frame, Rect area, int index, bool is_selected,
                     Handler *select)
{
    const Row *row = &menu->rows.items[index];
    const Choice hover = {select, index};
    if (is_selected) {
        draw_highlight(menu, frame, area);
    }
    /* A finger that misses a slider's arrows must not turn it up. */
    const bool is_inert = row_has_arrows(row) && frame_is_handheld(frame);
    frame_hotspot(frame, (Hotspot){area, is_inert ? (Choice){0} : row->choice, hover,
                                   .shows_first = shows_first(menu, row, is_selected)});
    area = rect_narrowed(area, area.width - 2 * px(frame, PADDING));
    if (frame_device(frame) == DEVICE_KEYBOARD && has_digits(menu)) {
        Rect cap = cut_left(&area, px(frame, KEYCAP_WIDTH + 4));
        if (row->digit > 0) {
            frame_keycap(frame, &cap, key_name('0' + row->digit).text);
        }
    }
    if (row->icon != NULL) {
        frame_icon(frame, menu->icons, rect_grow(cut_left(&area, area.height), -px(frame, 3)), row->icon);
        cut_left(&area, px(frame, 6));
    }
    draw_value(frame, &area, row, hover);
    const Ink ink = is_selected && row->label.ink == INK_TEXT ? INK_GOLD : row->label.ink;
    const Pen pen = menu->style == MENU_TITLE ? frame_outlined_pen(frame, TYPE_HEADING, ink)
                                              : frame_pen(frame, is_selected ? TYPE_BOLD : TYPE_BODY, ink);
    draw_label(frame, pen, area, row->label.text);
}

static void draw_dragged_list(const Menu *menu, MenuPlace *place, const Frame *frame, Rect area,
                              Handler *hover)
{
    const int height = menu_row_height(menu, frame);
    if (place->followed != place->row) {
        pane_follow(&place->rows_scrolled, area, place->row * height, height);
        place->followed = place->row;
    }
    Pane pane = pane_open(frame, area, menu->rows.count * height, &place->rows_scrolled);
    Rect rest = pane.page;
    for (int i = 0; i < menu->rows.count; i++) {
        const Rect row = cut_top(&rest, height);
        if (rects_meet(row, area)) {
            draw_row(menu, frame, row, i, i == place->row, hover);
        }
    }
    pane_close(frame, &pane);
}

static void draw_stepped_list(const Menu *menu, MenuPlace *place, const Frame *frame, Rect area,
                              Handler *hover)
{
    const int count = menu->rows.count;
    const int height = menu_row_height(menu, frame);
    const int shown = int_clamp(area.height / height, 1, count);
    place->top = int_clamp(int_min(place->top, count - shown), place->row - shown + 1, place->row);
    if (shown < count) {
        Rect track = {area.x + area.width, area.y, px(frame, SCROLL_WIDTH), shown * height};
        draw_scroll_thumb(frame, track, place->top, shown, count);
        const Rect upper = cut_top(&track, track.height / 2);
        frame_hotspot(frame, (Hotspot){upper, .click = {hover, int_max(0, place->top - shown)}});
        frame_hotspot(frame, (Hotspot){track, .click = {hover, int_min(count, place->top + 2 * shown) - 1}});
    }
    for (int i = place->top; i < place->top + shown; i++) {
        draw_row(menu, frame, cut_top(&area, height), i, i == place->row, hover);
    }
}

void menu_draw_list(const Menu *menu, MenuPlace *place, const Frame *frame, Rect area, Handler *hover)
{
    (frame_is_handheld(frame) ? draw_dragged_list : draw_stepped_list)(menu, place, frame, area, hover);
}

static Words button_key(const Frame *frame, const Row *row)
{
    return row->digit > 0 && frame_device(frame) == DEVICE_KEYBOARD ? words("%d", row->digit)
                                                                    : cap_of(frame, row);
}

static Words button_label(const Row *row)
{
    const bool has_value = row->control == CONTROL_TEXT && row->value.text[0] != '\0';
    return has_value ? words("%s  ·  %s", row->label.text, row->value.text) : row->label;
}

int menu_button_width(const Frame *frame, const Row *row)
{
    const Pen pen = frame_pen(frame, TYPE_BOLD, INK_TEXT);
    const Pen cap = frame_pen(frame, TYPE_SMALL_BOLD, INK_TEXT);
    const Words key = button_key(frame, row);
    const int key_width = int_max(px(frame, KEYCAP_WIDTH), pen_width(&cap, key.text) + px(frame, 16));
    return pen_width(&pen, button_label(row).text) + (key.text[0] != '\0' ? key_width : 0);
}

void menu_draw_button(const Menu *menu, const MenuPlace *place, const Frame *frame, Rect area, int index,
                      Handler *hover)
{
    const Row *row = &menu->rows.items[index];
    const bool is_lit = index == place->row && !menu->is_in_body;
    frame_hotspot(frame, (Hotspot){area, row->choice, .hover = {hover, index}});
    frame_slot(frame, area, is_lit ? INK_GOLD : INK_LINE, is_lit);
    area = rect_narrowed(area, int_min(menu_button_width(frame, row), area.width - px(frame, BUTTON_GAP)));
    frame_keycap(frame, &area, button_key(frame, row).text);
    frame_text(frame, frame_pen(frame, TYPE_BOLD, is_lit ? INK_GOLD : INK_TEXT), area,
               button_label(row).text);
}

void menu_draw_bar(const Menu *menu, const MenuPlace *place, const Frame *frame, Rect area, Handler *hover)
{
    const int count = menu->rows.count;
    int inner = 1;
    FOR_EACH (const Row, row, &menu->rows) {
        inner += menu_button_width(frame, row);
    }
    const int padding = int_clamp((area.width - inner) / (3 * count), px(frame, 5), px(frame, 18));
    const int gap = int_min(padding, px(frame, BUTTON_GAP));
    const int room = int_min(inner, area.width - count * (2 * padding + gap) + gap);
    area = rect_narrowed(area, room + count * (2 * padding + gap) - gap);
    for (int i = 0; i < count; i++) {
        const Row *row = &menu->rows.items[i];
        const int width = (menu_button_width(frame, row) * room + inner / 2) / inner + 2 * padding;
        menu_draw_button(menu, place, frame, cut_left(&area, width), i, hover);
        cut_left(&area, gap);
    }
}
