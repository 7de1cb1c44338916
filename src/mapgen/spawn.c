#include "spawn.h"

enum {
    LIMB_ROOM = 2,
    /* Vines spread in a clump, well short of their full length. */
    VINE_REACH = 6,
};

static Shape shape_of(Kind kind)
{
    return kind.creature != NULL ? kind.creature->size.shape : shape_rectangle(1, 1);
}

static bool has_limbs(Kind kind)
{
    return kind.creature != NULL && kind.creature->limbs.kind != LIMBS_NONE;
}

Rect spawn_extent(Kind kind, Point at)
{
    return rect_grow(shape_bounds(shape_of(kind), at), has_limbs(kind) ? LIMB_ROOM : 0);
}

/* Only what flies starts over a chasm, and only what swims or wades starts in water. */
static bool is_resting_place(const TerrainDef *terrain, const CreatureDef *creature)
{
    const Mover mover = creature_mover(creature, creature->size);
    const bool is_swamped =
        terrain->ground == GROUND_WATER && mover.gait == GAIT_WALK && mover.weight < WEIGHT_WADING;
    return terrain_footing(terrain, mover) == FOOTING_FIRM && !terrain_is_solid(terrain) &&
           !terrain_yields_to(terrain, mover) && !is_swamped;
}

bool spawn_fits(const Site *site, Kind kind, Point at)
{
    const Rect extent = spawn_extent(kind, at);
    const Rect body = shape_bounds(shape_of(kind), at);
    if (kind.creature == NULL) {
        return site_is_floor(site, at) && !bitgrid_get(&site->taken, at);
    }
    FOR_EACH_CELL (cell, extent) {
        const TerrainDef *terrain = site_at(site, cell);
        const bool suits = rect_contains(body, cell)
                               ? is_resting_place(terrain, kind.creature)
                               : terrain->ground == GROUND_FLOOR || terrain->ground == GROUND_WATER;
        if (!suits || bitgrid_get(&site->taken, cell)) {
            return false;
        }
    }
    return true;
}

bool spawn_threatens(const Site *site, Kind kind, Point at, Point start)
{
    const CreatureDef *creature = kind.creature;
    if (creature == NULL) {
        return false;
    }
    int reach = int_max(creature->sight, site->content->hero->sight);
    FOR_EACH (const AttackDef, attack, &creature->attacks) {
        reach = int_max(reach, attack->range + attack->radius);
    }
    const LimbsDef *limbs = &creature->limbs;
    reach += limbs->kind == LIMBS_VINES ? int_min(limbs->length, VINE_REACH) : limbs->length;
    return rect_contains(rect_grow(shape_bounds(creature->size.shape, at), reach + 1), start);
}

void spawn_add(Site *site, Kind kind, Point at)
{
    bitgrid_fill(&site->taken, spawn_extent(kind, at));
    array_push(&site->layout.spawns, (Spawn){.kind = kind, .at = at});
}
