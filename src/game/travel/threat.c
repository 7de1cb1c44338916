/* Which hunters are a reason to stop. One behind a chasm, or too large for the corridor, is none. */
#include "underfoot/game/travel.h"

#include "underfoot/grid/dijkstra.h"

enum {
    CLOSE = 3,
    /* A hunter that needs more steps than this to get round to the hero is not about to arrive. */
    MOST_STEPS = 2 * CLOSE,
    WINDOW_SIDE = 2 * MOST_STEPS + 1,
};

/* What the hero has not seen may be open. */
static bool may_hold(const TerrainMap *map, Mover mover, Shape shape, Point at)
{
    bool is_firm = false;
    for (ShapeWalk walk = shape_walk(shape, at); shape_next(&walk);) {
        const bool is_unseen =
            !terrain_is_known(map, walk.cell) && rect_contains(terrain_bounds(map), walk.cell);
        const Footing footing = is_unseen ? FOOTING_FIRM : terrain_footing(terrain_at(map, walk.cell), mover);
        if (footing == FOOTING_BLOCKED) {
            return false;
        }
        is_firm |= footing == FOOTING_FIRM;
    }
    return is_firm;
}

static bool strikes_from(const TerrainMap *map, const CreatureView *creature, Point at, const Body *hero)
{
    const Body core = {.at = at, .size = creature->body.size};
    const int distance = body_distance(&core, hero);
    FOR_EACH (const AttackDef, attack, &creature->def->attacks) {
        if (distance <= attack->range) {
            return true;
        }
    }
    for (ShapeWalk from = shape_walk(core.size.shape, at); distance <= 1 && shape_next(&from);) {
        for (ShapeWalk to = shape_walk(hero->size.shape, hero->at); shape_next(&to);) {
            if (terrain_allows_blow(map, from.cell, to.cell)) {
                return true;
            }
        }
    }
    return false;
}

/* Floods a window round the creature, so the cost owes nothing to the size of the floor. */
static bool can_close_in(const TerrainMap *map, const CreatureView *creature, const Body *hero)
{
    const Point middle = {MOST_STEPS, MOST_STEPS};
    const Point origin = point_sub(creature->body.at, middle);
    Mover mover = creature->mover;
    mover.digs = creature_has(creature->def, TRAIT_SMASHES);
    BitGrid fits = bitgrid_create(WINDOW_SIDE, WINDOW_SIDE);
    FOR_EACH_CELL (place, bitgrid_bounds(&fits)) {
        bitgrid_set(&fits, place, may_hold(map, mover, creature->body.size.shape, point_add(origin, place)));
    }
    bitgrid_set(&fits, middle, true);
    DijkstraMap *steps = dijkstra_create(WINDOW_SIDE, WINDOW_SIDE);
    dijkstra_reset(steps, &fits);
    dijkstra_flood(steps, &middle, 1);
    bool can = false;
    FOR_EACH_CELL (place, bitgrid_bounds(&fits)) {
        can = can || (dijkstra_distance(steps, place) <= MOST_STEPS &&
                      strikes_from(map, creature, point_add(origin, place), hero));
    }
    dijkstra_free(steps);
    bitgrid_free(&fits);
    return can;
}

static bool is_threat(const View *view, const CreatureView *creature, const Body *hero)
{
    if (creature->intent == INTENT_WINDING_UP) {
        return !creature->is_ally;
    }
    const bool lashes = creature->def->limbs.damage > 0;
    return creature->intent == INTENT_HUNTING && (lashes || can_close_in(view->terrain, creature, hero));
}

const CreatureView *travel_threat(const View *view, Point at)
{
    const Body hero = {.at = at, .size = view->hero.body.size};
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (body_distance(&creature->body, &view->hero.body) <= CLOSE && is_threat(view, creature, &hero)) {
            return creature;
        }
    }
    return NULL;
}
