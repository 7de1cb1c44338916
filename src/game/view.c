/* Questions that the View alone answers. The game asks them too, so a preview is never wrong. */
#include "underfoot/game/view.h"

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

const char *view_aim_refusal(const View *view, const ItemDef *item, Point target)
{
    const UseDef *use = &item->use;
    if (item->role != ROLE_TOOL || use->aim == AIM_SELF) {
        return NULL;
    }
    if (!view_sees(view, target)) {
        return "You cannot see that place.";
    }
    if (body_covers(&view->hero.body, target)) {
        return "Aim at something other than yourself.";
    }
    const Point from = body_nearest_cell(&view->hero.body, target);
    if (point_distance(from, target) > range_of(view, use)) {
        return "That is out of range.";
    }
    if (use->aim == AIM_CREATURE && view_body_at(view, target) == NULL) {
        return "Aim at a creature.";
    }
    return use->aim == AIM_CREATURE && is_behind_carcass(view, from, target) ? "A carcass is in the way."
                                                                             : NULL;
}

static void add_line(const View *view, const UseDef *use, Point target, Area *area)
{
    const Point from = body_nearest_cell(&view->hero.body, target);
    for (int step = 1; step <= range_of(view, use); step++) {
        const Point cell = line_cell(from, target, step);
        const bool is_wall = terrain_is_opaque(terrain_at(view->terrain, cell));
        /* What digs goes on through walls that the hero has not seen yet. */
        if (is_wall && !use->effect.breaks && step > point_distance(from, target)) {
            return;
        }
        area_add(area, cell);
    }
}

Area view_aim_area(const View *view, const ItemDef *item, Point target)
{
    const UseDef *use = &item->use;
    const Body *hero = &view->hero.body;
    Area area = area_around(hero->at);
    if (use->aim == AIM_LINE) {
        add_line(view, use, target, &area);
        return area;
    }
    const Rect middle = use->aim == AIM_SELF ? body_bounds(hero) : (Rect){target.x, target.y, 1, 1};
    FOR_EACH_CELL (cell, rect_intersection(rect_grow(middle, use->radius), terrain_bounds(view->terrain))) {
        if (use->effect.breaks || view_sees(view, cell)) {
            area_add(&area, cell);
        }
    }
    return area;
}
