#include "hud/see_through.h"

enum {
    FEATHER = 12,
    /* How much of the map shows. A mark can be as large as a panel, which must then still be read. */
    OF_A_BODY = 205,
    OF_A_MARK = 105,
    /* A pixel with a channel above this is of a letter or a picture, and not of the panel behind it. */
    LEAST_INK = 150,
    MOST_BESIDE_INK = 60,
};

static void keep(SeeThrough *kept, const Frame *frame, const Clutter *clutter, Rect panel, SightKind kind)
{
    Patch patch = {.at = {panel.x, panel.y}, .opacity = kind == SIGHT_BODY ? OF_A_BODY : OF_A_MARK};
    FOR_EACH (const Sight, sight, clutter) {
        const Rect hole = rect_grow(sight->area, kind == SIGHT_BODY ? -px(frame, FEATHER) / 3 : 0);
        if (sight->kind == kind && rects_meet(hole, panel)) {
            array_push(&patch.holes, hole);
        }
    }
    if (patch.holes.count > 0) {
        const Canvas part = canvas_part(frame->canvas, panel);
        patch.map = canvas_clone(&part);
        array_push(kept, patch);
    }
}

void see_through_keep(SeeThrough *kept, const Frame *frame, const Clutter *clutter, Rect panel)
{
    /* With its shadow. */
    panel = rect_intersection(rect_grow(panel, px(frame, 2)), canvas_bounds(frame->canvas));
    keep(kept, frame, clutter, panel, SIGHT_MARK);
    keep(kept, frame, clutter, panel, SIGHT_BODY);
}

static bool is_ink(Pixel pixel)
{
    return (pixel >> 16 & 0xffU) > LEAST_INK || (pixel >> 8 & 0xffU) > LEAST_INK ||
           (pixel & 0xffU) > LEAST_INK;
}

static Pixel shaded(Pixel pixel)
{
    Pixel result = pixel & 0xff000000U;
    for (int shift = 0; shift < 24; shift += 8) {
        result |= (Pixel)int_min((int)(pixel >> shift & 0xffU), MOST_BESIDE_INK) << shift;
    }
    return result;
}

/* Copies the panel's words into the patch, and shades the map round them, so that they can still be read. */
static void spare_words(Patch *patch, const Frame *frame)
{
    const Rect whole = canvas_bounds(&patch->map);
    const Canvas panel =
        canvas_part(frame->canvas, (Rect){patch->at.x, patch->at.y, whole.width, whole.height});
    Rect reach = {0};
    FOR_EACH (const Rect, hole, &patch->holes) {
        reach = rect_union(reach, rect_grow(*hole, px(frame, FEATHER)));
    }
    reach = rect_intersection((Rect){reach.x - patch->at.x, reach.y - patch->at.y, reach.width, reach.height},
                              whole);
    const int rim = px(frame, 1);
    FOR_EACH_CELL (at, reach) {
        const Pixel drawn = *canvas_at(&panel, at.x, at.y);
        if (!is_ink(drawn) || drawn == *canvas_at(&patch->map, at.x, at.y)) {
            continue;
        }
        *canvas_at(&patch->map, at.x, at.y) = drawn;
        const Rect near = rect_intersection(rect_around(at, rim), whole);
        FOR_EACH_CELL (beside, near) {
            Pixel *map = canvas_at(&patch->map, beside.x, beside.y);
            *map = is_ink(*canvas_at(&panel, beside.x, beside.y)) ? *map : shaded(*map);
        }
    }
}

void see_through_apply(SeeThrough *kept, const Frame *frame)
{
    FOR_EACH (Patch, patch, kept) {
        spare_words(patch, frame);
    }
    FOR_EACH (Patch, patch, kept) {
        const Holes holes = {patch->holes.items, patch->holes.count, px(frame, FEATHER)};
        draw_through(frame->canvas, patch->at, &patch->map, holes, patch->opacity);
        canvas_free(&patch->map);
        array_free(&patch->holes);
    }
    array_free(kept);
}
