#include "widgets/portrait.h"

#include "frame_widgets.h"
#include "subjects.h"

enum {
    GLOW_OPACITY = 120,
    LOCKED_SHADE = 205,
};

/* A glyph has none of its own, and would be lost against a painting. */
static void draw_outline(const Frame *frame, const Tile *tile, Point at)
{
    const int width = int_max(1, tile->picture.height / 48);
    Paint paint = paint_plain(0);
    paint.flash_color = frame_color(frame, INK_VOID);
    paint.flash = FULL;
    for (Direction side = NORTH; side <= NORTH_WEST; side++) {
        const Point step = point_step((Point){0, 0}, side);
        tile_draw(frame->canvas, tile, (Point){at.x + step.x * width, at.y + step.y * width}, &paint);
    }
}

Rect portrait_stand(const Frame *frame, Tileset *tiles, Rect area, const Portrait *portrait)
{
    Subject subject = subject_of(portrait->label);
    subject.pose = &portrait->pose;
    subject.is_mirrored = portrait->is_mirrored;
    const Tile *tile = tileset_icon(tiles, &subject, (Extent){area.width, area.height});
    const Point at = {area.x, area.y + area.height - tile->ink.y - tile->ink.height};
    Paint paint = paint_plain(portrait->label->color);
    paint.flash_color = frame_color(frame, INK_VOID);
    if (tile->is_glyph) {
        draw_outline(frame, tile, at);
    }
    paint.flash = frame->high_contrast ? 0 : portrait->shade;
    tile_draw(frame->canvas, tile, at, &paint);
    return (Rect){at.x + tile->ink.x, at.y + tile->ink.y, tile->ink.width, tile->ink.height};
}

void portrait_draw(const Frame *frame, Tileset *tiles, Rect area, const CreatureDef *creature)
{
    const Subject subject = subject_of(&creature->label);
    const Paint paint = paint_plain(creature->label.color);
    tile_draw(frame->canvas, tileset_icon(tiles, &subject, (Extent){area.width, area.height}),
              (Point){area.x, area.y}, &paint);
}

void portrait_glow(const Frame *frame, Rect area, Color color)
{
    if (!frame->high_contrast) {
        draw_glow(frame->canvas, rect_center(area), int_min(area.width, area.height) / 2, color,
                  GLOW_OPACITY);
    }
}

void portrait_showcase(const Frame *frame, Tileset *tiles, Rect area, const Label *label)
{
    portrait_glow(frame, area, label->color);
    frame_icon(frame, tiles, rect_grow(area, -int_min(area.width, area.height) / 9), label);
}

static void draw_padlock(const Frame *frame, Point centre, int side)
{
    const Color metal = frame_color(frame, INK_TEXT);
    const Color hole = frame_color(frame, INK_VOID);
    const int thin = int_max(1, side / 7);
    const Rect shackle = {centre.x - side / 3, centre.y - side * 5 / 6, side / 3 * 2, side};
    const Rect body = {centre.x - side / 2, centre.y - side / 3, side / 2 * 2, side * 5 / 6};
    draw_frame(frame->canvas, shackle, side / 3, thin, metal, FULL);
    draw_box(frame->canvas, body, thin, metal, FULL);
    draw_disc(frame->canvas, centre, thin, hole, FULL);
    draw_fill(frame->canvas, (Rect){centre.x - (thin + 1) / 2, centre.y, (thin + 1) / 2 * 2, side / 3}, hole,
              FULL);
}

void portrait_locked(const Frame *frame, Tileset *tiles, Rect area, const Label *label)
{
    portrait_stand(frame, tiles, area, &(Portrait){label, .shade = LOCKED_SHADE});
    const int side = int_max(px(frame, 14), int_min(area.width, area.height) / 5);
    draw_padlock(frame, (Point){area.x + area.width - side / 2, area.y + area.height - side / 2}, side);
}
