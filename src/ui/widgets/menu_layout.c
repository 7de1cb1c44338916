#include "widgets/menu_layout.h"

#include "frame_widgets.h"
#include "widgets/menu_phone.h"
#include "widgets/menu_rows.h"
#include "widgets/typeset.h"

enum {
    MARGIN = 14, /* from the edge of the frame */
    PADDING = 20,
    DOCK_WIDTH = 280,
    BAR_HEIGHT = 38,
    LOGO_WIDTH = 540,
    TITLE_LIST_WIDTH = 320,
    ROWS_KEPT = 5, /* however much room the body wants */
};

static Rect inside_margin(const Frame *frame)
{
    return rect_grow(canvas_bounds(frame->canvas), -px(frame, MARGIN));
}

static void draw_panel(const MenuDrawing *drawing)
{
    const Menu *menu = drawing->menu;
    const Frame *frame = drawing->frame;
    const Rect whole = inside_margin(frame);
    const int padding = px(frame, PADDING);
    const int row = menu_row_height(menu, frame);
    const int gap = px(frame, MENU_GAP);
    Rect panel = rect_narrowed(whole, px(frame, menu->width));
    const int head =
        menu_head_height(drawing, int_min(panel.width - 2 * padding, px(frame, MENU_TEXT_WIDTH)));
    const int note = menu->note_height > 0 ? px(frame, menu->note_height) + 2 * gap : 0;
    const int room = whole.height - 2 * padding - head - note;
    const int bar = menu->has_bar ? px_to_hit(frame, BAR_HEIGHT) : 0;
    const int kept = menu->has_bar ? bar : row * int_min(menu->rows.count, ROWS_KEPT);
    const int body = menu->draw_body != NULL ? int_min(px(frame, menu->body_height) + gap, room - kept) : 0;
    const int rows = menu->has_bar ? bar : row * int_clamp((room - body) / row, 1, menu->rows.count);
    const int middle = int_max(body + rows, int_min(px(frame, menu->aside_size.height), room));
    panel.height = head + middle + note + 2 * padding;
    panel.y += (whole.height - panel.height) / (menu->sits_low ? 1 : 2);

    menu_veil(frame, menu->sits_low ? 40 : 165);
    frame_panel(frame, panel, INK_GOLD);
    Rect area = rect_grow(panel, -padding);
    menu_draw_head(drawing, &area);
    if (note > 0) {
        menu_draw_note(drawing, cut_bottom(&area, note));
    }
    if (menu->draw_aside != NULL) {
        menu_draw_part(drawing, menu->draw_aside, cut_right(&area, px(frame, menu->aside_size.width)));
        cut_right(&area, padding);
    }
    Rect above = cut_top(&area, body);
    above.height -= gap;
    menu_draw_part(drawing, menu->draw_body, above);
    if (menu->has_bar) {
        menu_draw_bar(menu, drawing->place, frame, area, drawing->handlers.hover);
    } else {
        menu_draw_list(menu, drawing->place, frame, area, drawing->handlers.hover);
    }
}

static Rect cut_dock(const Frame *frame, Rect *area)
{
    const Rect dock = cut_left(area, int_min(px(frame, DOCK_WIDTH), area->width * 27 / 100));
    cut_left(area, px(frame, MARGIN));
    return dock;
}

Rect menu_beside_dock(const Frame *frame)
{
    if (frame->is_phone) {
        return menu_phone_beside_dock(frame);
    }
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
    area = rect_grow(area, -px(frame, MARGIN));
    menu_draw_head(drawing, &area);
    menu_draw_list(drawing->menu, drawing->place, frame, area, drawing->handlers.hover);
    menu_draw_part(drawing, drawing->menu->draw_aside, rest);
}

static void draw_title(const MenuDrawing *drawing)
{
    const Menu *menu = drawing->menu;
    const Frame *frame = drawing->frame;
    Rect rest = inside_margin(frame);
    cut_left(&rest, rest.width / 28);
    Rect area = cut_left(&rest, int_min(px(frame, LOGO_WIDTH), rest.width * 46 / 100));
    const int rows = menu_row_height(menu, frame) * menu->rows.count;
    const int body = int_min(px(frame, menu->body_height), area.height - rows);
    cut_top(&area, (area.height - rows - body) * 2 / 5);
    menu_draw_part(drawing, menu->draw_body, cut_top(&area, body));
    area.width = int_min(px(frame, TITLE_LIST_WIDTH), area.width * 4 / 5);
    menu_draw_list(menu, drawing->place, frame, area, drawing->handlers.hover);
    menu_draw_part(drawing, menu->draw_aside, rest);
}

static void draw_page(const MenuDrawing *drawing)
{
    const Frame *frame = drawing->frame;
    Rect area = inside_margin(frame);
    menu_draw_bar(drawing->menu, drawing->place, frame, cut_bottom(&area, px_to_hit(frame, BAR_HEIGHT)),
                  drawing->handlers.hover);
    cut_bottom(&area, px(frame, MARGIN));
    if (drawing->menu->title.text[0] != '\0') {
        menu_draw_head(drawing, &area);
    }
    menu_draw_part(drawing, drawing->menu->draw_body, area);
}

static void draw_cards(const MenuDrawing *drawing)
{
    const Menu *menu = drawing->menu;
    const Frame *frame = drawing->frame;
    Rect area = inside_margin(frame);
    const int spare = int_max(0, area.height - px(frame, menu->body_height));
    cut_top(&area, spare * 2 / 5);
    cut_bottom(&area, spare - spare * 2 / 5);
    menu_veil(frame, 205);
    menu_draw_head(drawing, &area);
    menu_draw_cards_note(drawing, cut_bottom(&area, px_to_hit(frame, BAR_HEIGHT)));
    menu_draw_cards(drawing, area);
}

void menu_draw(const Menu *menu, MenuPlace *place, Ui *ui, const Frame *frame, MenuHandlers handlers)
{
    static void (*const STYLES[])(const MenuDrawing *) = {[MENU_PANEL] = draw_panel,
                                                          [MENU_DOCK] = draw_dock,
                                                          [MENU_TITLE] = draw_title,
                                                          [MENU_PAGE] = draw_page,
                                                          [MENU_CARDS] = draw_cards};
    place->row = int_clamp(place->row, 0, int_max(0, menu->rows.count - 1));
    (frame->is_phone ? menu_phone_draw
                     : STYLES[menu->style])(&(MenuDrawing){menu, place, ui, frame, handlers});
}
