#include "widgets/menu_parts.h"

#include "frame_widgets.h"
#include "widgets/choice_card.h"
#include "widgets/typeset.h"

static Pen title_pen(const MenuDrawing *drawing)
{
    const Menu *menu = drawing->menu;
    const Ink ink = menu->title.ink == INK_TEXT ? INK_GOLD : menu->title.ink;
    const bool is_large = menu->style == MENU_PAGE || menu->style == MENU_CARDS;
    return is_large
               ? frame_outlined_pen(drawing->frame, drawing->frame->is_phone ? TYPE_TITLE : TYPE_BANNER, ink)
               : frame_pen(drawing->frame, TYPE_TITLE, ink);
}

int menu_head_height(const MenuDrawing *drawing, int width)
{
    const Frame *frame = drawing->frame;
    const Pen title = title_pen(drawing);
    const Pen text = frame_pen(frame, TYPE_BODY, INK_TEXT);
    const bool has_text = drawing->menu->text[0] != '\0';
    return pen_line_height(&title) + px(frame, RULE_HEIGHT) + px(frame, MENU_GAP) +
           (has_text ? pen_wrapped_height(&text, width, drawing->menu->text) + px(frame, 4) : 0);
}

void menu_draw_head(const MenuDrawing *drawing, Rect *area)
{
    const Frame *frame = drawing->frame;
    const Pen title = title_pen(drawing);
    const int width = int_min(area->width, px(frame, MENU_TEXT_WIDTH));
    Rect head = rect_narrowed(cut_top(area, menu_head_height(drawing, width)), width);
    frame_text_centered(frame, title, cut_top(&head, pen_line_height(&title)), drawing->menu->title.text);
    typeset_rule(frame, &head, INK_GOLD);
    cut_top(&head, px(frame, 2));
    Pen text = frame_pen(frame, TYPE_BODY, title.has_outline || drawing->menu->sits_low ? INK_TEXT : INK_DIM);
    text.has_outline = title.has_outline;
    typeset_centered(frame, text, &head, drawing->menu->text);
}

void menu_draw_note(const MenuDrawing *drawing, Rect area)
{
    const Frame *frame = drawing->frame;
    cut_top(&area, px(frame, MENU_GAP));
    draw_fill(frame->canvas, cut_top(&area, px(frame, 1)), frame_color(frame, INK_LINE), FULL);
    cut_top(&area, px(frame, MENU_GAP));
    typeset_centered(frame, frame_pen(frame, TYPE_BODY, INK_AIM), &area, drawing->menu->note);
}

void menu_draw_part(const MenuDrawing *drawing, MenuPainter *paint, Rect area)
{
    if (paint != NULL && int_min(area.width, area.height) > px(drawing->frame, 2 * MENU_GAP)) {
        paint(drawing->ui, drawing->frame, area);
    }
}

void menu_veil(const Frame *frame, int opacity)
{
    const Rect whole = canvas_bounds(frame->canvas);
    frame_hotspot(frame, (Hotspot){.area = whole});
    draw_fill(frame->canvas, whole, frame_color(frame, INK_VOID), opacity);
}

void menu_draw_cards(const MenuDrawing *drawing, Rect area)
{
    const Menu *menu = drawing->menu;
    const ChoiceCards cards = {
        menu->card_of,           menu->icons,   menu->rows.count, drawing->place->row, drawing->handlers.pick,
        drawing->handlers.hover, drawing->place};
    choice_cards_draw(&cards, drawing->ui, drawing->frame, area);
}

void menu_draw_cards_note(const MenuDrawing *drawing, Rect area)
{
    const Frame *frame = drawing->frame;
    if (frame_device(frame) == DEVICE_TOUCH) {
        frame_slab(frame, cut_left(&area, 2 * area.height), "Back",
                   (Hotspot){.click = {drawing->handlers.send, ACTION_BACK}});
    }
    frame_text_centered(frame, frame_outlined_pen(frame, TYPE_BODY, INK_DIM), area, drawing->menu->note);
}
