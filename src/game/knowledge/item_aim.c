#include "knowledge/item_aim.h"

static int range_of(const View *view, const ItemDef *item)
{
    return int_min(item->use.range + (item->nerve == 0 ? view->perks.range : 0),
                   EFFECT_MAX_REACH - item->use.radius);
}

static bool shows_cover(const void *context, Point cell)
{
    const View *view = context;
    const CreatureView *body = view_body_at(view, cell);
    return view_carcass_at(view, cell) != NULL || (body != NULL && body->def->is_prop);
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
    if (point_distance(from, target) > range_of(view, item)) {
        return REFUSAL_RANGE;
    }
    if (use->aim == AIM_CREATURE && view_body_at(view, target) == NULL) {
        return REFUSAL_NO_CREATURE;
    }
    const CreatureView *cover = view_body_at(view, line_end(from, target, shows_cover, view));
    if (use->aim != AIM_CREATURE || cover == view_body_at(view, target)) {
        return REFUSAL_NONE;
    }
    return cover->def->is_prop ? REFUSAL_PROP_IN_THE_WAY : REFUSAL_COVER;
}

/* Short of the target, which is in sight, a wall on the line is only a corner that it clips. */
static void add_line(const View *view, const TerrainMap *terrain, const ItemDef *item, Point target,
                     Area *area)
{
    const Point from = body_nearest_cell(&view->hero.body, target);
    const bool digs = effect_has(&item->use.effect, STEP_BREAKS);
    for (int step = 1; step <= range_of(view, item); step++) {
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
        add_line(view, terrain, item, target, &area);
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
