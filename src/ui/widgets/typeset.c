#include "widgets/typeset.h"

#include "frame_widgets.h"

#include <string.h>

enum {
    SMALLEST_POINTS = 8,
    RULE_WIDTH = 320,
    FADE_STEPS = 12,
};

/* The length of the first line, which holds at least one word. */
static int first_line(const Pen *pen, int width, const char *text, char *line, size_t size)
{
    int length = (int)strcspn(text, " \n");
    while (text[length] == ' ') {
        const int longer = length + 1 + (int)strcspn(text + length + 1, " \n");
        text_print(line, size, "%.*s", longer, text);
        if (pen_width(pen, line) > width) {
            break;
        }
        length = longer;
    }
    text_print(line, size, "%.*s", length, text);
    return length;
}

void typeset_centered(const Frame *frame, Pen pen, Rect *area, const char *text)
{
    while (pen.size > px(frame, SMALLEST_POINTS) &&
           pen_wrapped_height(&pen, area->width, text) > area->height) {
        pen.size--;
    }
    while (*text != '\0' && area->height >= pen_line_height(&pen)) {
        char line[512];
        text += first_line(&pen, area->width, text, line, sizeof line);
        text += *text != '\0';
        frame_text_centered(frame, pen, cut_top(area, pen_line_height(&pen)), line);
    }
}

Rect rect_narrowed(Rect area, int width)
{
    width = int_min(width, area.width);
    return (Rect){area.x + (area.width - width) / 2, area.y, width, area.height};
}

void typeset_rule(const Frame *frame, Rect *area, Ink ink)
{
    const Rect strip = rect_narrowed(cut_top(area, px(frame, RULE_HEIGHT)), px(frame, RULE_WIDTH));
    const Color color = frame_color(frame, ink);
    const Point at = rect_center(strip);
    const int jewel = px(frame, 4);
    const int step = (strip.width / 2 - 2 * jewel) / FADE_STEPS;
    for (int i = 0; i < FADE_STEPS; i++) {
        const int offset = 2 * jewel + i * step;
        const int opacity = 200 * (FADE_STEPS - i) / FADE_STEPS;
        draw_fill(frame->canvas, (Rect){at.x + offset, at.y, step, px(frame, 1)}, color, opacity);
        draw_fill(frame->canvas, (Rect){at.x - offset - step, at.y, step, px(frame, 1)}, color, opacity);
    }
    for (int side = -1; side <= 1; side += 2) {
        const Point corners[] = {{at.x - jewel, at.y}, {at.x, at.y + side * jewel}, {at.x + jewel, at.y}};
        draw_triangle(frame->canvas, corners, color, FULL);
    }
}

void typeset_caption(const Frame *frame, Rect *area, const char *text)
{
    const Pen pen = frame_pen(frame, TYPE_HEADING, INK_GOLD);
    Rect strip = cut_top(area, px(frame, CAPTION_HEIGHT));
    frame_text(frame, pen, strip, text);
    cut_left(&strip, pen_width(&pen, text) + px(frame, 10));
    draw_fill(frame->canvas, (Rect){strip.x, rect_center(strip).y, strip.width, px(frame, 1)},
              frame_color(frame, INK_LINE), FULL);
}

void typeset_tabs(const Frame *frame, Rect area, const Tabs *tabs)
{
    const int gap = px(frame, 4);
    const int pitch = (area.width + gap) / tabs->count;
    for (int i = 0; i < tabs->count; i++) {
        const Rect tab = {area.x + i * pitch, area.y, pitch - gap, area.height};
        const bool is_hovered = frame_hotspot(frame, (Hotspot){tab, .click = {tabs->turn_to, i}});
        const bool is_shown = i == tabs->shown;
        frame_slot(frame, tab, is_shown || is_hovered ? INK_GOLD : INK_LINE, is_shown);
        frame_text_centered(frame, frame_pen(frame, TYPE_SMALL_BOLD, is_shown ? INK_GOLD : INK_DIM), tab,
                            tabs->names[i]);
    }
}
