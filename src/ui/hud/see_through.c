#include "hud/see_through.h"

enum {
    FEATHER = 12,
    /* How much of the map shows. A mark can be as large as a panel, which must then still be read. */
    OF_A_BODY = 205,
    OF_A_MARK = 105,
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

void see_through_apply(SeeThrough *kept, const Frame *frame)
{
    FOR_EACH (Patch, patch, kept) {
        const Holes holes = {patch->holes.items, patch->holes.count, px(frame, FEATHER)};
        draw_through(frame->canvas, patch->at, &patch->map, holes, patch->opacity);
        canvas_free(&patch->map);
        array_free(&patch->holes);
    }
    array_free(kept);
}
