#include "hud/see_through.h"

enum {
    FEATHER = 12,
    /* How much of the map shows in a hole. */
    OPACITY = 225,
};

static bool must_show(const Sight *sight)
{
    return sight->kind == SIGHT_BODY || sight->kind == SIGHT_MARK;
}

void see_through_keep(SeeThrough *kept, const Frame *frame, const Clutter *clutter, Rect panel)
{
    const int feather = px(frame, FEATHER);
    /* With its shadow. */
    panel = rect_intersection(rect_grow(panel, px(frame, 2)), canvas_bounds(frame->canvas));
    Patch patch = {.at = {panel.x, panel.y}};
    FOR_EACH (const Sight, sight, clutter) {
        if (must_show(sight) && rects_meet(rect_grow(sight->area, -feather / 3), panel)) {
            array_push(&patch.holes, rect_grow(sight->area, -feather / 3));
        }
    }
    if (patch.holes.count > 0) {
        const Canvas part = canvas_part(frame->canvas, panel);
        patch.map = canvas_clone(&part);
        array_push(kept, patch);
    }
}

void see_through_apply(SeeThrough *kept, const Frame *frame)
{
    FOR_EACH (Patch, patch, kept) {
        const Holes holes = {patch->holes.items, patch->holes.count, px(frame, FEATHER)};
        draw_through(frame->canvas, patch->at, &patch->map, holes, OPACITY);
        canvas_free(&patch->map);
        array_free(&patch->holes);
    }
    array_free(kept);
}
