#include "frame.h"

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
