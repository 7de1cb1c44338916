#include "frame.h"

#include "subjects.h"

enum {
    SUITED_WIDTH = 1280,
    SUITED_HEIGHT = 760,
    LEAST_WIDTH = 800,
    LEAST_HEIGHT = 540,
    LEGIBLE_SCALE = 90,
    /* One who holds a gamepad is far from the screen, or has a small one. */
    PAD_SCALE = 115,
    PHONE_SIDE_LIMIT = 480,
    LEAST_PHONE_SIDE = 320,
    BANNER_PADDING = 9,
    CAMEO_MAX_SIDE = 52, /* a larger icon has room for the whole of a giant */
};

static bool is_phone(const Canvas *canvas, int pixel_ratio)
{
    const int shorter = int_min(canvas->width, canvas->height);
    const int longer = int_max(canvas->width, canvas->height);
    return shorter * 100 < PHONE_SIDE_LIMIT * pixel_ratio && longer * 5 >= shorter * 7;
}

static int phone_scale(const Canvas *canvas, int percent, int pixel_ratio)
{
    const int shorter = int_min(canvas->width, canvas->height);
    return int_min(pixel_ratio * percent / 100, shorter * 100 / LEAST_PHONE_SIDE);
}

static int window_scale(const Canvas *canvas, int percent, int pixel_ratio)
{
    const int suited = int_min(canvas->width * 100 / SUITED_WIDTH, canvas->height * 100 / SUITED_HEIGHT);
    const int most = int_min(canvas->width * 100 / LEAST_WIDTH, canvas->height * 100 / LEAST_HEIGHT);
    return int_min(int_max(suited, LEGIBLE_SCALE * pixel_ratio / 100) * percent / 100, most);
}

Frame frame_for(Canvas *canvas, Fonts *fonts, const Settings *settings, int pixel_ratio)
{
    Frame frame = {canvas,
                   fonts,
                   .high_contrast = settings->high_contrast,
                   .settings = settings,
                   .pixel_ratio = pixel_ratio,
                   .is_phone = is_phone(canvas, pixel_ratio)};
    const int percent = settings->scale * (settings->in_hand.device == DEVICE_PAD ? PAD_SCALE : 100) / 100;
    frame.scale = (frame.is_phone ? phone_scale : window_scale)(canvas, percent, pixel_ratio);
    return frame;
}

int frame_map_scale(const Frame *frame)
{
    const int suited = int_min(frame->canvas->width * 100 / 1020, frame->canvas->height * 100 / 760);
    return frame_is_handheld(frame) ? int_max(suited, frame->pixel_ratio) : suited;
}

int px_to_hit(const Frame *frame, int points)
{
    const int finger = (FINGER_POINTS * frame->pixel_ratio + 99) / 100;
    return int_max(px(frame, points), frame_is_handheld(frame) ? finger : 0);
}

const Hotspot *hotspot_at(const Hotspots *hotspots, Point at)
{
    const Hotspot *topmost = NULL;
    FOR_EACH (const Hotspot, hotspot, hotspots) {
        topmost = rect_contains(hotspot->area, at) ? hotspot : topmost;
    }
    return topmost;
}

int *hotspot_scrolled_at(const Hotspots *hotspots, Point at)
{
    int *scrolled = NULL;
    FOR_EACH (const Hotspot, hotspot, hotspots) {
        scrolled =
            hotspot->scrolled != NULL && rect_contains(hotspot->area, at) ? hotspot->scrolled : scrolled;
    }
    return scrolled;
}

Rect cut_top(Rect *area, int height)
{
    area->y += height;
    area->height -= height;
    return (Rect){area->x, area->y - height, area->width, height};
}

Rect cut_bottom(Rect *area, int height)
{
    area->height -= height;
    return (Rect){area->x, area->y + area->height, area->width, height};
}

Rect cut_left(Rect *area, int width)
{
    area->x += width;
    area->width -= width;
    return (Rect){area->x - width, area->y, width, area->height};
}

Rect cut_right(Rect *area, int width)
{
    area->width -= width;
    return (Rect){area->x + area->width, area->y, width, area->height};
}

Rect cut_side(Rect *area, Direction side, int length)
{
    static Rect (*const CUTS[STRAIGHT_DIRECTIONS])(Rect *, int) = {cut_top, cut_right, cut_bottom, cut_left};
    return CUTS[side](area, length);
}

Color frame_color(const Frame *frame, Ink ink)
{
    static const Color PLAIN_THEN_HIGH_CONTRAST[INK_COUNT][2] = {
        [INK_TEXT] = {0xefe8dc, 0xffffff},   [INK_DIM] = {0xaaa2b8, 0xdcdcdc},
        [INK_GOLD] = {0xf5d47a, 0xffe45c},   [INK_GOOD] = {0x9fe39a, 0x9dff9d},
        [INK_BAD] = {0xff8585, 0xffb0b0},    [INK_DANGER] = {0xff9a48, 0xffb454},
        [INK_AIM] = {0x7fd9f5, 0x9ff0ff},    [INK_HEALTH] = {0xe0443e, 0xf03030},
        [INK_VOID] = {0x09080d, 0x000000},   [INK_PANEL] = {0x17131f, 0x000000},
        [INK_RAISED] = {0x2b2539, 0x3c3c3c}, [INK_LINE] = {0x554b68, 0xffffff},
    };
    return PLAIN_THEN_HIGH_CONTRAST[ink][frame->high_contrast];
}

Pen frame_pen(const Frame *frame, Type type, Ink ink)
{
    static const struct {
        int points;
        FontStyle style;
    } TYPES[] = {
        [TYPE_SMALL] = {13, FONT_TEXT},    [TYPE_SMALL_BOLD] = {13, FONT_BOLD},
        [TYPE_BODY] = {15, FONT_TEXT},     [TYPE_BOLD] = {15, FONT_BOLD},
        [TYPE_HEADING] = {19, FONT_TITLE}, [TYPE_TITLE] = {26, FONT_TITLE},
        [TYPE_BANNER] = {44, FONT_TITLE},
    };
    return (Pen){.fonts = frame->fonts,
                 .size = px(frame, TYPES[type].points),
                 .style = TYPES[type].style,
                 .color = frame_color(frame, ink)};
}

Pen frame_outlined_pen(const Frame *frame, Type type, Ink ink)
{
    Pen pen = frame_pen(frame, type, ink);
    pen.has_outline = true;
    return pen;
}

bool frame_hotspot(const Frame *frame, Hotspot hotspot)
{
    array_push(frame->hotspots, hotspot);
    return rect_contains(hotspot.area, frame->pointer);
}

void frame_text(const Frame *frame, Pen pen, Rect area, const char *text)
{
    const int least = pen.size * 4 / 5;
    while (pen.size > int_max(least, px(frame, 11)) && pen_width(&pen, text) > area.width) {
        pen.size--;
    }
    const Point at = {area.x, area.y + (area.height - pen_line_height(&pen)) / 2};
    pen_draw_cut(&pen, frame->canvas, at, area.width, text);
}

void frame_text_centered(const Frame *frame, Pen pen, Rect area, const char *text)
{
    cut_left(&area, int_max(0, area.width - pen_width(&pen, text)) / 2);
    frame_text(frame, pen, area, text);
}

void frame_paragraph(const Frame *frame, Pen pen, Rect *area, const char *text)
{
    cut_top(area, pen_draw_wrapped(&pen, frame->canvas, (Point){area->x, area->y}, area->width, text));
}

void frame_page(const Frame *frame, Pen pen, Rect *area, const char *text)
{
    while (pen.size > px(frame, 8) && pen_wrapped_height(&pen, area->width, text) > area->height) {
        pen.size--;
    }
    const Rect outer = canvas_narrow(frame->canvas, *area);
    frame_paragraph(frame, pen, area, text);
    frame->canvas->clip = outer;
}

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
