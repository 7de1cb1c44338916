#include "map/strokes.h"

#include <math.h>

enum {
    DASH_PERIOD = 11
};

Point stroke_along(Point from, Point to, int ahead, int aside)
{
    const Point way = point_sub(to, from);
    const float length = fmaxf(1, hypotf((float)way.x, (float)way.y));
    return (Point){from.x + (int)lroundf((float)(way.x * ahead - way.y * aside) / length),
                   from.y + (int)lroundf((float)(way.y * ahead + way.x * aside) / length)};
}

int stroke_length(Point from, Point to)
{
    return (int)hypotf((float)(to.x - from.x), (float)(to.y - from.y));
}

void stroke_line(const Frame *frame, Point from, Point to, Color color)
{
    draw_line(frame->canvas, from, to, px(frame, 4), frame_color(frame, INK_VOID), 170);
    draw_line(frame->canvas, from, to, px(frame, 2), color, FULL);
}

void stroke_dashes(const Frame *frame, Point from, Point to, Color color)
{
    const int length = stroke_length(from, to);
    const int count = int_max(1, length / px(frame, DASH_PERIOD));
    for (int i = 0; i < count; i++) {
        stroke_line(frame, stroke_along(from, to, length * (4 * i + 1) / (4 * count), 0),
                    stroke_along(from, to, length * (4 * i + 3) / (4 * count), 0), color);
    }
}

void stroke_head(const Frame *frame, Point from, Point tip, int size, Color color)
{
    const Point corners[3] = {tip, stroke_along(tip, from, size, size * 3 / 5),
                              stroke_along(tip, from, size, -size * 3 / 5)};
    for (int i = 0; i < 3; i++) {
        draw_line(frame->canvas, corners[i], corners[(i + 1) % 3], px(frame, 3), frame_color(frame, INK_VOID),
                  200);
    }
    draw_triangle(frame->canvas, corners, color, FULL);
}

/* `step` parts of `count` along a curve that bows upward. */
static Point on_arc(Point from, Point to, int step, int count)
{
    const int length = stroke_length(from, to);
    const int bow = length * step * (count - step) * 3 / (4 * count * count);
    return stroke_along(from, to, length * step / count, to.x >= from.x ? -bow : bow);
}

void stroke_arc(const Frame *frame, Point from, Point to, Color color)
{
    const int count = 2 * int_clamp(stroke_length(from, to) / px(frame, DASH_PERIOD), 2, 200);
    for (int i = 0; i + 2 < count; i += 2) {
        stroke_line(frame, on_arc(from, to, i, count), on_arc(from, to, i + 1, count), color);
    }
    stroke_head(frame, on_arc(from, to, count - 3, count), to, px(frame, 10), color);
}

/* Along a strip that lies across or down the screen. */
static void dash_strip(const Frame *frame, Rect strip, Color color)
{
    const bool is_across = strip.width > strip.height;
    const int length = is_across ? strip.width : strip.height;
    const int count = int_max(1, length / px(frame, DASH_PERIOD));
    for (int i = 0; i < count; i++) {
        const int start = length * (6 * i + 1) / (6 * count);
        const int dash_length = length * 2 / (3 * count);
        const Rect dash = is_across ? (Rect){strip.x + start, strip.y, dash_length, strip.height}
                                    : (Rect){strip.x, strip.y + start, strip.width, dash_length};
        draw_fill(frame->canvas, dash, frame_color(frame, INK_VOID), 170);
        draw_fill(frame->canvas, rect_grow(dash, -px(frame, 1)), color, FULL);
    }
}

void stroke_dashed_outline(const Frame *frame, const Camera *camera, const Area *area, Color color)
{
    for (AreaWalk walk = area_walk(area); area_next(&walk);) {
        for (Direction side = NORTH; side <= WEST; side++) {
            if (!area_has(area, point_step(walk.cell, side))) {
                Rect rect = camera_cell_rect(camera, walk.cell);
                dash_strip(frame, cut_side(&rect, side, px(frame, 2) + 2 * px(frame, 1)), color);
            }
        }
    }
}
