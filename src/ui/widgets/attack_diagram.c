#include "widgets/attack_diagram.h"

#include "underfoot/game/attack_pattern.h"

enum {
    LARGEST_CELL = 12
};

static Rect including(Rect bounds, Point cell)
{
    const Point low = {int_min(bounds.x, cell.x), int_min(bounds.y, cell.y)};
    return (Rect){low.x, low.y, int_max(bounds.x + bounds.width, cell.x + 1) - low.x,
                  int_max(bounds.y + bounds.height, cell.y + 1) - low.y};
}

void attack_diagram_draw(const Frame *frame, Rect area, const Content *content, const CreatureDef *creature,
                         const AttackDef *attack)
{
    const AttackPattern pattern = attack_pattern(content, creature, attack);
    Rect bounds = shape_bounds(creature->size.shape, pattern.at);
    for (AreaWalk walk = area_walk(&pattern.marks); area_next(&walk);) {
        bounds = including(bounds, walk.cell);
    }
    draw_box(frame->canvas, area, px(frame, 6), frame_color(frame, INK_VOID), FULL);
    const Rect room = rect_grow(area, -px(frame, 3));
    const int pitch = int_clamp(int_min(room.width / bounds.width, room.height / bounds.height), 1,
                                px(frame, LARGEST_CELL));
    const int side = pitch > 3 ? pitch - px(frame, 1) : pitch;
    const Point origin = {rect_center(area).x - bounds.width * pitch / 2,
                          rect_center(area).y - bounds.height * pitch / 2};
    FOR_EACH_CELL (cell, bounds) {
        const Rect square = {origin.x + (cell.x - bounds.x) * pitch, origin.y + (cell.y - bounds.y) * pitch,
                             side, side};
        const bool is_body = shape_has(creature->size.shape, point_sub(cell, pattern.at));
        if (area_has(&pattern.marks, cell)) {
            draw_fill(frame->canvas, square, frame_color(frame, INK_DANGER), FULL);
        } else if (is_body) {
            draw_fill(frame->canvas, square, frame_color(frame, INK_DIM), FULL * 2 / 3);
        } else {
            draw_fill(frame->canvas, square, frame_color(frame, INK_RAISED), FULL / 2);
        }
    }
}
