#include "sheet/atlas_picture.h"

#include "draw/picture.h"
#include "draw/pixel.h"
#include "sheet/shelves.h"

enum {
    SEARCH_RADIUS = 4,
    REACH = 96, /* from the pixel */
};

static bool find_ink(const Canvas *atlas, Point near, Point *ink)
{
    for (int radius = 0; radius <= SEARCH_RADIUS; radius++) {
        const Rect around = rect_intersection(rect_around(near, radius), canvas_bounds(atlas));
        FOR_EACH_CELL (at, around) {
            if (*canvas_at(atlas, at.x, at.y) != PIXEL_CLEAR) {
                *ink = at;
                return true;
            }
        }
    }
    return false;
}

/* Wipes the ink that it has been to. Pictures that meet only at corners stay apart. */
static Rect flood(Canvas *ink, Point start)
{
    Rect bounds = {0};
    ARRAY(Point) open = {0};
    array_push(&open, start);
    while (open.count > 0) {
        const Point at = open.items[--open.count];
        if (rect_contains(ink->clip, at) && *canvas_at(ink, at.x, at.y) != PIXEL_CLEAR) {
            *canvas_at(ink, at.x, at.y) = PIXEL_CLEAR;
            bounds = rect_union(bounds, rect_around(at, 0));
            for (Direction side = NORTH; side <= WEST; side++) {
                array_push(&open, point_step(at, side));
            }
        }
    }
    array_free(&open);
    return bounds;
}

Rect atlas_ink_within(const Canvas *atlas, Rect area)
{
    area = rect_intersection(area, canvas_bounds(atlas));
    if (area.width <= 0 || area.height <= 0) {
        return (Rect){0};
    }
    const Canvas part = canvas_part(atlas, area);
    const Rect ink = picture_ink(&part, PIXEL_CLEAR, 0);
    return (Rect){area.x + ink.x, area.y + ink.y, ink.width, ink.height};
}

Rect atlas_find_picture(const Canvas *atlas, Point near)
{
    Point start;
    if (!find_ink(atlas, near, &start)) {
        return (Rect){0};
    }
    const Rect reach = rect_intersection(rect_around(start, REACH), canvas_bounds(atlas));
    const Canvas part = canvas_part(atlas, reach);
    Canvas ink = canvas_clone(&part);
    const Rect found = flood(&ink, (Point){start.x - reach.x, start.y - reach.y});
    canvas_free(&ink);
    const Rect joined = {reach.x + found.x, reach.y + found.y, found.width, found.height};
    const Rect slot = shelves_find_slot(atlas, start, joined);
    return slot.width > 0 ? atlas_ink_within(atlas, slot) : joined;
}
