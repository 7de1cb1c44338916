/* Questions that the View alone answers. The game asks them too, so a preview is never wrong. */
#include "knowledge/view_build.h"

const CreatureView *view_body_at(const View *view, Point cell)
{
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (body_covers(&creature->body, cell)) {
            return creature;
        }
    }
    FOR_EACH (const CreatureView, carcass, &view->carcasses) {
        if (body_covers(&carcass->body, cell)) {
            return carcass;
        }
    }
    return body_covers(&view->hero.body, cell) ? &view->hero : NULL;
}

bool view_flounders_at(const View *view, Point at)
{
    return view->perks.fins == 0 &&
           terrain_swamps(view->terrain, view->hero.mover, view->hero.body.size.shape, at);
}

int view_moves_in(const View *view, int turns)
{
    return view->hasted_turns == 0 ? turns
                                   : turns + int_min(turns, view->hasted_turns) - !view->has_free_move;
}

static int range_of(const View *view, const UseDef *use)
{
    return int_min(use->range + view->perks.range, EFFECT_MAX_REACH - use->radius);
}

static bool shows_carcass(const void *context, Point cell)
{
    const View *view = context;
    FOR_EACH (const CreatureView, carcass, &view->carcasses) {
        if (body_covers(&carcass->body, cell)) {
            return true;
        }
    }
    return false;
}

static bool is_behind_carcass(const View *view, Point from, Point target)
{
    return view_body_at(view, line_end(from, target, shows_carcass, view)) != view_body_at(view, target);
}

Refusal view_aim_refusal(const View *view, const ItemDef *item, Point target)
{
    const UseDef *use = &item->use;
    if (item->role != ROLE_TOOL || use->aim == AIM_SELF) {
        return REFUSAL_NONE;
    }
    if (!view_sees(view, target)) {
        return REFUSAL_UNSEEN;
    }
    if (body_covers(&view->hero.body, target)) {
        return REFUSAL_SELF;
    }
    const Point from = body_nearest_cell(&view->hero.body, target);
    if (point_distance(from, target) > range_of(view, use)) {
        return REFUSAL_RANGE;
    }
    if (use->aim == AIM_CREATURE && view_body_at(view, target) == NULL) {
        return REFUSAL_NO_CREATURE;
    }
    return use->aim == AIM_CREATURE && is_behind_carcass(view, from, target) ? REFUSAL_COVER : REFUSAL_NONE;
}

/* Short of the target, which is in sight, a wall on the line is only a corner that it clips. */
static void add_line(const View *view, const TerrainMap *terrain, const UseDef *use, Point target, Area *area)
{
    const Point from = body_nearest_cell(&view->hero.body, target);
    const bool digs = effect_has(&use->effect, STEP_BREAKS);
    for (int step = 1; step <= range_of(view, use); step++) {
        const Point cell = line_cell(from, target, step);
        const TerrainDef *ground = terrain_at(terrain, cell);
        const bool gives_way = digs && (ground->breaks_into != NULL || !terrain_is_known(terrain, cell));
        const bool is_wall =
            terrain_is_opaque(ground) || (!digs && terrain_is_opaque(terrain_at(view->terrain, cell)));
        const bool stops = is_wall && !gives_way && step >= point_distance(from, target);
        if (!stops || point_equal(cell, target)) {
            area_add(area, cell);
        }
        if (stops) {
            return;
        }
    }
}

Area aim_area(const View *view, const TerrainMap *terrain, const ItemDef *item, Point target)
{
    const UseDef *use = &item->use;
    const Body *hero = &view->hero.body;
    Area area = area_around(hero->at);
    if (use->aim == AIM_LINE) {
        add_line(view, terrain, use, target, &area);
        return area;
    }
    const Rect middle = use->aim == AIM_SELF ? body_bounds(hero) : (Rect){target.x, target.y, 1, 1};
    FOR_EACH_CELL (cell, rect_intersection(rect_grow(middle, use->radius), terrain_bounds(view->terrain))) {
        if (effect_has(&use->effect, STEP_BREAKS) || view_sees(view, cell)) {
            area_add(&area, cell);
        }
    }
    return area;
}

Area view_aim_area(const View *view, const ItemDef *item, Point target)
{
    return aim_area(view, view->terrain, item, target);
}
