#include "widgets/menu_phone.h"

#include "frame_widgets.h"
#include "widgets/menu_rows.h"
#include "widgets/pane.h"
#include "widgets/typeset.h"

enum {
    MARGIN = 6,
    PADDING = 12,
    GAP = 6,
    BUTTON_HEIGHT = 44,
    BUTTON_PADDING = 10,
    NOTE_LINE = 20,
    /* On its side. */
    DOCK_WIDTH = 250,
    BUTTONS_WIDTH = 210,
    LIST_WIDTH = 330,
    /* Upright. */
    DOCK_PERCENT = 44,
    LOGO_HEIGHT = 190,
    STRIP_HEIGHT = 46,
    ROWS_KEPT = 5,
};

static Rect inside_margin(const Frame *frame)
{
    return rect_grow(canvas_bounds(frame->canvas), -px(frame, MARGIN));
}

static int button_pitch(const Frame *frame)
{
    return px_to_hit(frame, BUTTON_HEIGHT) + px(frame, GAP);
}

static int padded_width(const MenuDrawing *drawing, int index)
{
    const Frame *frame = drawing->frame;
    return int_max(px_to_hit(frame, 0), menu_button_width(frame, &drawing->menu->rows.items[index]) +
                                            2 * px(frame, BUTTON_PADDING)) +
           px(frame, GAP);
}

/* Of the buttons from `first`: how many fit on a line, which is at least one. */
static int count_in_line(const MenuDrawing *drawing, int first, int width)
{
    int count = 0;
    for (int room = width + px(drawing->frame, GAP); first + count < drawing->menu->rows.count; count++) {
        room -= padded_width(drawing, first + count);
        if (room < 0) {
            break;
        }
    }
    return int_max(1, count);
}

static int buttons_height(const MenuDrawing *drawing, int width)
{
    int lines = 0;
    for (int first = 0; first < drawing->menu->rows.count; lines++) {
        first += count_in_line(drawing, first, width);
    }
    return lines * button_pitch(drawing->frame);
}

static void draw_line_of_buttons(const MenuDrawing *drawing, Rect line, int first, int count)
{
    const int gap = px(drawing->frame, GAP);
    int spare = line.width + gap;
    for (int i = first; i < first + count; i++) {
        spare -= padded_width(drawing, i);
    }
    for (int i = first; i < first + count; i++) {
        Rect button = cut_left(&line, padded_width(drawing, i) + spare / count);
        button.width -= gap;
        menu_draw_button(drawing->menu, drawing->place, drawing->frame, button, i, drawing->handlers.hover);
    }
}

/* At the foot of `area`, in as many lines as it takes, which it cuts off. */
static void draw_buttons(const MenuDrawing *drawing, Rect *area)
{
    Rect lines = cut_bottom(area, buttons_height(drawing, area->width));
    for (int first = 0, count = 0; first < drawing->menu->rows.count; first += count) {
        Rect line = cut_top(&lines, button_pitch(drawing->frame));
        cut_top(&line, px(drawing->frame, GAP));
        count = count_in_line(drawing, first, line.width);
        draw_line_of_buttons(drawing, line, first, count);
    }
}

static bool ends_with_back(const Menu *menu)
{
    const Row *last = &menu->rows.items[menu->rows.count - 1];
    return last->control == CONTROL_ACTION && last->action == ACTION_BACK;
}

static int list_height(const MenuDrawing *drawing)
{
    const Menu *menu = drawing->menu;
    return menu->rows.count * menu_row_height(menu, drawing->frame) +
           (ends_with_back(menu) ? button_pitch(drawing->frame) - menu_row_height(menu, drawing->frame) : 0);
}

/* The way back stays at the foot, however far the rest is scrolled. The note, if it has any height, lies
 * between. */
static void draw_noted_list(const MenuDrawing *drawing, Rect area, int note)
{
    const Frame *frame = drawing->frame;
    Menu scrolled = *drawing->menu;
    if (ends_with_back(&scrolled)) {
        menu_draw_button(drawing->menu, drawing->place, frame,
                         cut_bottom(&area, px_to_hit(frame, BUTTON_HEIGHT)), --scrolled.rows.count,
                         drawing->handlers.hover);
        cut_bottom(&area, px(frame, GAP));
    }
    if (note > 0) {
        menu_draw_note(drawing, cut_bottom(&area, note));
    }
    menu_draw_list(&scrolled, drawing->place, frame, area, drawing->handlers.hover);
}

static void draw_list(const MenuDrawing *drawing, Rect area)
{
    draw_noted_list(drawing, area, 0);
}

static int least_height(const MenuDrawing *drawing)
{
    return drawing->menu->phone_heights[!frame_is_upright(drawing->frame)] * drawing->frame->scale / 100;
}

/* The body, or else the aside. */
static MenuPainter *part_of(const Menu *menu)
{
    return menu->draw_body != NULL ? menu->draw_body : menu->draw_aside;
}

static void draw_part(const MenuDrawing *drawing, Rect area)
{
    if (part_of(drawing->menu) == NULL || area.height <= 0) {
        return;
    }
    const Pane pane = pane_open(drawing->frame, area, least_height(drawing), &drawing->place->part_scrolled);
    menu_draw_part(drawing, part_of(drawing->menu), pane.page);
    pane_close(drawing->frame, &pane);
}

static int part_height(const MenuDrawing *drawing)
{
    const Menu *menu = drawing->menu;
    const int usual =
        px(drawing->frame, menu->draw_body != NULL ? menu->body_height : menu->aside_size.height);
    return part_of(menu) != NULL
               ? (least_height(drawing) > 0 ? least_height(drawing) : usual) + px(drawing->frame, GAP)
               : 0;
}

/* A narrow note takes a line more. */
static int note_height(const MenuDrawing *drawing, int width)
{
    const Menu *menu = drawing->menu;
    const int more = width < px(drawing->frame, menu->width - 4 * PADDING) ? NOTE_LINE : 0;
    return menu->note_height > 0 ? px(drawing->frame, menu->note_height + more + 2 * MENU_GAP) : 0;
}

/* Of the whole, with the height that it wants at most. Returns the inside. */
static Rect draw_sheet(const MenuDrawing *drawing, Rect whole, int height)
{
    const Frame *frame = drawing->frame;
    const bool sits_low = drawing->menu->sits_low;
    Rect panel = whole;
    panel.height = int_min(whole.height, height + 2 * px(frame, PADDING));
    panel.y += (whole.height - panel.height) / (sits_low ? 1 : 2);
    menu_veil(frame, sits_low ? 40 : 165);
    frame_panel(frame, panel, INK_GOLD);
    return rect_grow(panel, -px(frame, PADDING));
}

static int rows_height(const MenuDrawing *drawing, int width)
{
    return drawing->menu->has_bar ? buttons_height(drawing, width) : list_height(drawing);
}

/* The rows and their note, at the foot of `area`, and cuts them off it. They leave `kept` if they can. */
static void draw_rows(const MenuDrawing *drawing, Rect *area, int kept)
{
    const int note = note_height(drawing, area->width);
    if (!drawing->menu->has_bar) {
        const int room = area->height - note;
        const int least = int_min(room, ROWS_KEPT * menu_row_height(drawing->menu, drawing->frame));
        const int list = int_min(list_height(drawing), int_max(least, room - kept));
        draw_noted_list(drawing, cut_bottom(area, list + note), note);
        return;
    }
    draw_buttons(drawing, area);
    if (note > 0) {
        menu_draw_note(drawing, cut_bottom(area, note));
    }
}

/* On its side, one that must leave the map in view lies over the buttons. */
static Rect stack_column(const MenuDrawing *drawing)
{
    const Frame *frame = drawing->frame;
    Rect whole = inside_margin(frame);
    if (drawing->menu->sits_low && !frame_is_upright(frame)) {
        return cut_right(&whole, px(frame, DOCK_WIDTH));
    }
    return rect_narrowed(whole, px(frame, int_max(drawing->menu->width, LIST_WIDTH + 2 * PADDING)));
}

/* One thing under another. */
static void draw_stacked_panel(const MenuDrawing *drawing)
{
    const Frame *frame = drawing->frame;
    const Rect whole = stack_column(drawing);
    const int width = whole.width - 2 * px(frame, PADDING);
    const int part = part_height(drawing);
    Rect area = draw_sheet(drawing, whole,
                           menu_head_height(drawing, width) + part + rows_height(drawing, width) +
                               note_height(drawing, width));
    menu_draw_head(drawing, &area);
    draw_rows(drawing, &area, int_min(part, area.height * 2 / 5));
    cut_bottom(&area, px(frame, GAP));
    draw_part(drawing, area);
}

/* The part fills the left, and all else is at the right, under the thumb. */
static void draw_split_panel(const MenuDrawing *drawing)
{
    const Frame *frame = drawing->frame;
    const Rect whole = inside_margin(frame);
    Rect area = draw_sheet(drawing, whole, whole.height);
    const bool is_listed = !drawing->menu->has_bar && drawing->menu->rows.count > 1;
    Rect side = cut_right(&area, px(frame, is_listed ? LIST_WIDTH : BUTTONS_WIDTH));
    cut_right(&area, px(frame, PADDING));
    menu_draw_head(drawing, is_listed ? &area : &side);
    draw_rows(drawing, &side, 0);
    draw_part(drawing, area);
}

/* Its head and note are beside the list, which then has all the height. */
static void draw_long_list(const MenuDrawing *drawing)
{
    const Frame *frame = drawing->frame;
    const Rect whole = inside_margin(frame);
    Rect area = draw_sheet(drawing, whole, whole.height);
    Rect side = cut_left(&area, px(frame, DOCK_WIDTH));
    cut_left(&area, px(frame, PADDING));
    cut_right(&area, px(frame, GAP));
    menu_draw_head(drawing, &side);
    if (drawing->menu->note_height > 0) {
        menu_draw_note(drawing, cut_bottom(&side, side.height / 2));
    }
    draw_list(drawing, area);
}

static void draw_panel(const MenuDrawing *drawing)
{
    const Menu *menu = drawing->menu;
    if (!frame_is_upright(drawing->frame) && part_height(drawing) > drawing->frame->canvas->height / 3) {
        draw_split_panel(drawing);
    } else if (!frame_is_upright(drawing->frame) && !menu->has_bar && menu->rows.count > ROWS_KEPT) {
        draw_long_list(drawing);
    } else {
        draw_stacked_panel(drawing);
    }
}

static Rect cut_dock(const Frame *frame, Rect *area)
{
    const Direction side = frame_is_upright(frame) ? SOUTH : WEST;
    const Rect dock =
        cut_side(area, side, side == SOUTH ? area->height * DOCK_PERCENT / 100 : px(frame, DOCK_WIDTH));
    cut_side(area, side, px(frame, MARGIN));
    return dock;
}

Rect menu_phone_beside_dock(const Frame *frame)
{
    Rect area = inside_margin(frame);
    cut_dock(frame, &area);
    return area;
}

static void draw_dock(const MenuDrawing *drawing)
{
    const Frame *frame = drawing->frame;
    Rect rest = inside_margin(frame);
    Rect area = cut_dock(frame, &rest);
    frame_panel(frame, area, INK_GOLD);
    area = rect_grow(area, -px(frame, PADDING));
    menu_draw_head(drawing, &area);
    draw_list(drawing, area);
    draw_part(drawing, rest);
}

static void draw_title(const MenuDrawing *drawing)
{
    const Frame *frame = drawing->frame;
    Rect area = rect_grow(inside_margin(frame), -px(frame, MARGIN));
    Rect strip = cut_bottom(&area, px_to_hit(frame, STRIP_HEIGHT));
    if (frame_is_upright(frame)) {
        menu_draw_part(drawing, drawing->menu->draw_body, cut_top(&area, px(frame, LOGO_HEIGHT)));
        cut_bottom(&area, px(frame, GAP));
    } else {
        Rect left = cut_left(&area, area.width - px(frame, LIST_WIDTH));
        cut_right(&left, px(frame, 4 * PADDING));
        menu_draw_part(drawing, drawing->menu->draw_body, left);
        area.height += strip.height;
        strip.width = left.width;
    }
    area.height = int_min(area.height, list_height(drawing));
    draw_box(frame->canvas, area, px(frame, GAP), frame_color(frame, INK_VOID), FULL * 3 / 4);
    draw_list(drawing, area);
    menu_draw_part(drawing, drawing->menu->draw_aside, strip);
}

static void draw_page(const MenuDrawing *drawing)
{
    Rect area = rect_grow(inside_margin(drawing->frame), -px(drawing->frame, MARGIN / 2));
    draw_buttons(drawing, &area);
    if (drawing->menu->title.text[0] != '\0') {
        menu_draw_head(drawing, &area);
    }
    draw_part(drawing, area);
}

static void draw_cards(const MenuDrawing *drawing)
{
    const Frame *frame = drawing->frame;
    Rect area = rect_grow(inside_margin(frame), -px(frame, MARGIN));
    menu_veil(frame, 240);
    menu_draw_head(drawing, &area);
    menu_draw_cards_note(drawing, cut_bottom(&area, px_to_hit(frame, BUTTON_HEIGHT)));
    cut_bottom(&area, px(frame, GAP));
    menu_draw_cards(drawing, area);
}

void menu_phone_draw(const MenuDrawing *drawing)
{
    static void (*const STYLES[])(const MenuDrawing *) = {[MENU_PANEL] = draw_panel,
                                                          [MENU_DOCK] = draw_dock,
                                                          [MENU_TITLE] = draw_title,
                                                          [MENU_PAGE] = draw_page,
                                                          [MENU_CARDS] = draw_cards};
    STYLES[drawing->menu->style](drawing);
}
