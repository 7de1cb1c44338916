#include "widgets/cast_list.h"

#include "frame_widgets.h"
#include "widgets/pane.h"

enum {
    ROW_HEIGHT = 38,
    SCROLL_WIDTH = 14,
    TICK_WIDTH = 20,
    ROWS_AHEAD = 3, /* that are kept in view on either side of the selected one */
};

static Shape footprint_of(const CastMember *member)
{
    return member->subject.shape.bits != 0 ? member->subject.shape : shape_rectangle(1, 1);
}

Words cast_member_size(const CastMember *member)
{
    const Shape shape = footprint_of(member);
    return shape.width * shape.height > 1 ? words("%d×%d", shape.width, shape.height) : words("%s", "");
}

static void draw_picture(const CastMember *member, const Frame *frame, Tileset *tiles, Rect area)
{
    const Paint paint = paint_plain(member->label->color);
    const Tile *icon = tileset_icon(tiles, &member->subject, (Extent){area.width, area.height});
    tile_draw(frame->canvas, icon, (Point){area.x, area.y}, &paint);
}

void cast_member_draw(const CastMember *member, const Frame *frame, Tileset *tiles, Rect area)
{
    const Shape shape = footprint_of(member);
    const int side = int_max(1, int_min(area.width / shape.width, area.height / shape.height));
    const Rect body = {area.x + (area.width - side * shape.width) / 2,
                       area.y + (area.height - side * shape.height) / 2, side * shape.width,
                       side * shape.height};
    const bool is_large = shape.width * shape.height > 1;
    draw_box(frame->canvas, body, px(frame, 3), frame_color(frame, INK_RAISED), FULL);
    draw_picture(member, frame, tiles, body);
    for (ShapeWalk walk = shape_walk(shape, (Point){0, 0}); is_large && shape_next(&walk);) {
        const Rect cell = {body.x + walk.cell.x * side, body.y + walk.cell.y * side, side, side};
        draw_frame(frame->canvas, cell, 0, px(frame, 1), frame_color(frame, INK_AIM), FULL / 2);
    }
}

static void draw_row(const CastList *list, const Frame *frame, Rect area, int index)
{
    const CastMember *member = &list->cast->members.items[index];
    const bool is_selected = index == list->selected;
    const bool is_chosen = tileset_source(list->tiles, &member->subject) == SOURCE_OWN;
    const Rect shown = rect_intersection(area, frame->canvas->clip);
    const bool is_hovered =
        frame_hotspot(frame, (Hotspot){shown, .click = {list->select, index}, .scrolled = list->scrolled});
    if (is_selected || is_hovered) {
        frame_slot(frame, area, is_selected ? INK_GOLD : INK_LINE, false);
    }
    cut_left(&area, px(frame, 4));
    draw_picture(member, frame, list->tiles, rect_grow(cut_left(&area, area.height), -px(frame, 3)));
    cut_left(&area, px(frame, 6));
    frame_text(frame, frame_pen(frame, TYPE_BOLD, INK_GOOD), cut_right(&area, px(frame, TICK_WIDTH)),
               is_chosen ? SIGN_SOLVED : "");
    const Pen small = frame_pen(frame, TYPE_SMALL, INK_DIM);
    const Words size = cast_member_size(member);
    frame_text_centered(frame, small, cut_right(&area, pen_width(&small, size.text) + px(frame, 6)),
                        size.text);
    frame_text(frame,
               frame_pen(frame, is_selected ? TYPE_BOLD : TYPE_BODY, is_selected ? INK_GOLD : INK_TEXT), area,
               words_name(&(Label){.name = member->sought.name}).text);
}

void cast_list_draw(const CastList *list, const Frame *frame, Rect area)
{
    const int height = px_to_hit(frame, ROW_HEIGHT);
    const int count = list->cast->members.count;
    if (*list->followed != list->selected) {
        const int room = int_clamp((area.height - height) / 2, 0, ROWS_AHEAD * height);
        pane_follow(list->scrolled, area, list->selected * height - room, height + 2 * room);
        *list->followed = list->selected;
    }
    const int scrolled = *list->scrolled = int_clamp(*list->scrolled, 0, count * height - area.height);
    draw_scroll_thumb(frame, cut_right(&area, px(frame, SCROLL_WIDTH)), scrolled, area.height,
                      count * height);
    const Rect outer = canvas_narrow(frame->canvas, area);
    for (int i = scrolled / height; i < count && i * height < scrolled + area.height; i++) {
        draw_row(list, frame, (Rect){area.x, area.y + i * height - scrolled, area.width, height}, i);
    }
    frame->canvas->clip = outer;
}
