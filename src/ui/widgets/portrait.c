#include "widgets/portrait.h"

#include "subjects.h"

enum {
    GLOW_RINGS = 16,
    GLOW_OPACITY = 7,
};

Rect portrait_stand(const Frame *frame, Tileset *tiles, Rect area, const Portrait *portrait)
{
    Subject subject = subject_of(portrait->label);
    subject.pose = &portrait->pose;
    subject.is_mirrored = portrait->is_mirrored;
    const Tile *tile = tileset_icon(tiles, &subject, (Extent){area.width, area.height});
    const Point at = {area.x, area.y + area.height - tile->ink.y - tile->ink.height};
    Paint paint = paint_plain(portrait->label->color);
    paint.flash_color = frame_color(frame, INK_VOID);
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
    const int radius = int_min(area.width, area.height) / 2;
    for (int ring = 0; ring < GLOW_RINGS && !frame->high_contrast; ring++) {
        draw_disc(frame->canvas, rect_center(area), radius - radius * ring * 3 / (4 * GLOW_RINGS), color,
                  GLOW_OPACITY);
    }
}

void portrait_showcase(const Frame *frame, Tileset *tiles, Rect area, const Label *label)
{
    portrait_glow(frame, area, label->color);
    frame_icon(frame, tiles, rect_grow(area, -int_min(area.width, area.height) / 9), label);
}
