#include "frame_widgets.h"

#include "subjects.h"

enum {
    BANNER_PADDING = 9,
    CAMEO_MAX_SIDE = 52, /* a larger icon has room for the whole of a giant */
};

void frame_panel(const Frame *frame, Rect area, Ink border)
{
    const int radius = px(frame, 9);
    const bool is_quiet = border != INK_LINE && !frame->high_contrast;
    draw_frame(frame->canvas, rect_grow(area, px(frame, 2)), radius + px(frame, 2), px(frame, 3), 0,
               FULL / 3);
    draw_box(frame->canvas, area, radius, frame_color(frame, INK_PANEL), FULL);
    draw_frame(frame->canvas, area, radius, px(frame, 1), frame_color(frame, border), is_quiet ? 170 : FULL);
}

void frame_scrim(const Frame *frame, Rect area)
{
    const int margin = px(frame, 6);
    draw_box(frame->canvas, (Rect){area.x - margin, area.y, area.width + 2 * margin, area.height}, margin,
             frame_color(frame, INK_VOID), frame->high_contrast ? FULL : 225);
}

void frame_slot(const Frame *frame, Rect area, Ink border, bool is_lit)
{
    const Color fill = color_mix(frame_color(frame, INK_RAISED), frame_color(frame, border), is_lit ? 36 : 0);
    draw_box(frame->canvas, area, px(frame, 6), fill, FULL);
    draw_frame(frame->canvas, area, px(frame, 6), px(frame, is_lit ? 2 : 1), frame_color(frame, border),
               FULL);
}

Extent frame_pill_size(const Pen *pen, const char *text)
{
    const int height = pen_line_height(pen) + pen->size / 3;
    return (Extent){int_max(height, pen_width(pen, text) + pen->size), height};
}

void frame_pill(const Frame *frame, Pen pen, Rect area, const char *text)
{
    const int opacity = FULL - pen.fade;
    draw_box(frame->canvas, area, area.height / 2, frame_color(frame, INK_PANEL), opacity);
    draw_frame(frame->canvas, area, area.height / 2, px(frame, 1), pen.color, opacity);
    frame_text_centered(frame, pen, area, text);
}

void frame_pill_at_right(const Frame *frame, Pen pen, Rect *line, const char *text)
{
    const Extent size = frame_pill_size(&pen, text);
    const int x = cut_right(line, size.width).x;
    frame_pill(frame, pen, (Rect){x, line->y + (line->height - size.height) / 2, size.width, size.height},
               text);
    cut_right(line, px(frame, 4));
}

void frame_bar(const Frame *frame, Rect area, int amount, int most)
{
    const int radius = int_min(px(frame, 6), area.height / 2);
    draw_box(frame->canvas, area, radius, frame_color(frame, INK_RAISED), FULL);
    if (amount > 0) {
        area.width = int_max(2 * radius, (int)((int64_t)area.width * amount / int_max(amount, most)));
        draw_box(frame->canvas, area, radius, frame_color(frame, INK_HEALTH), FULL);
    }
}

void frame_gauge(const Frame *frame, Rect area, int amount, int most, int loss)
{
    draw_box(frame->canvas, area, area.height / 2, frame_color(frame, INK_PANEL), FULL);
    draw_frame(frame->canvas, area, area.height / 2, px(frame, 1), frame_color(frame, INK_LINE), FULL);
    area = rect_grow(area, -px(frame, 3));
    const int amounts[] = {amount, amount - loss};
    for (int i = loss > 0 ? 0 : 1; i < COUNT_OF(amounts) && amounts[i] > 0; i++) {
        Rect part = area;
        part.width = int_max(area.height, (int)((int64_t)area.width * amounts[i] / int_max(amount, most)));
        draw_box(frame->canvas, part, part.height / 2, frame_color(frame, i == 0 ? INK_GOLD : INK_HEALTH),
                 FULL);
    }
}

void frame_icon(const Frame *frame, Tileset *tiles, Rect area, const Label *label)
{
    const int side = int_min(area.width, area.height);
    const IconName name = icon_name(label);
    const Subject icon = {.sprite = name.text};
    const Subject plain = subject_of(label);
    Subject subject = subject_is_preferred(tiles, &icon, &plain) ? icon : plain;
    subject.is_cameo = side <= px(frame, CAMEO_MAX_SIDE);
    const Paint paint = paint_plain(label->color);
    const Point at = {area.x + (area.width - side) / 2, area.y + (area.height - side) / 2};
    tile_draw(frame->canvas, tileset_icon(tiles, &subject, (Extent){side, side}), at, &paint);
}

Rect frame_banner_box(const Frame *frame, Rect area, BannerPlace place, const char *text)
{
    const Pen pen = frame_pen(frame, TYPE_BODY, INK_TEXT);
    const int padding = px(frame, BANNER_PADDING);
    area = rect_grow(area, -2 * padding);
    const int width = int_min(pen_width(&pen, text), area.width);
    const Rect box =
        (place == BANNER_TOP ? cut_top : cut_bottom)(&area, pen_wrapped_height(&pen, width, text));
    return rect_grow((Rect){box.x + (box.width - width) / 2, box.y, width, box.height}, padding);
}

void frame_banner(const Frame *frame, Rect area, BannerPlace place, Ink border, const char *text)
{
    const Rect box = frame_banner_box(frame, area, place, text);
    frame_panel(frame, box, border);
    Rect inside = rect_grow(box, -px(frame, BANNER_PADDING));
    frame_paragraph(frame, frame_pen(frame, TYPE_BODY, INK_TEXT), &inside, text);
}

void frame_keycap(const Frame *frame, Rect *area, const char *name)
{
    if (name[0] == '\0') {
        return;
    }
    const Pen pen = frame_pen(frame, TYPE_SMALL_BOLD, INK_GOLD);
    Rect cap = cut_left(area, int_max(px(frame, 20), pen_width(&pen, name) + px(frame, 10)));
    cap.y += (cap.height - px(frame, 20)) / 2;
    cap.height = px(frame, 20);
    draw_box(frame->canvas, cap, px(frame, 4), frame_color(frame, INK_LINE), FULL);
    cut_bottom(&cap, px(frame, 1));
    draw_box(frame->canvas, rect_grow(cap, -px(frame, 1)), px(frame, 3), frame_color(frame, INK_RAISED),
             FULL);
    frame_text_centered(frame, pen, cap, name);
    cut_left(area, px(frame, 6));
}

void frame_slab(const Frame *frame, Rect area, const char *label, Hotspot hotspot)
{
    hotspot.area = area;
    const bool is_pointed = frame_hotspot(frame, hotspot);
    frame_slot(frame, area, is_pointed ? INK_GOLD : INK_LINE, is_pointed);
    Pen pen = frame_pen(frame, TYPE_BOLD, hotspot.click.run != NULL ? INK_TEXT : INK_LINE);
    pen.size = px(frame, 14);
    frame_text_centered(frame, pen, rect_grow(area, -px(frame, 2)), label);
}

void frame_button(const Frame *frame, Rect area, const char *key, const char *label, Choice choice)
{
    if (frame_device(frame) == DEVICE_TOUCH) {
        frame_slab(frame, area, label, (Hotspot){.click = choice});
        return;
    }
    const bool is_hovered = frame_hotspot(frame, (Hotspot){.area = area, .click = choice});
    if (is_hovered) {
        draw_box(frame->canvas, area, px(frame, 4), frame_color(frame, INK_RAISED), FULL);
    }
    frame_keycap(frame, &area, key);
    frame_text(frame, frame_pen(frame, TYPE_SMALL, is_hovered ? INK_TEXT : INK_DIM), area, label);
}
