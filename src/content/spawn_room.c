#include "underfoot/content/spawn_room.h"

enum {
    LIMB_MARGIN = 2
};

Rect creature_room(const CreatureDef *creature, Point at)
{
    return rect_grow(shape_bounds(creature->size.shape, at),
                     creature->limbs.kind == LIMBS_NONE ? 0 : LIMB_MARGIN);
}

bool creature_may_start(const CreatureDef *creature, Point offset, const TerrainDef *terrain)
{
    if (!shape_has(creature->size.shape, offset)) {
        return terrain->ground == GROUND_FLOOR || terrain->ground == GROUND_WATER;
    }
    if (creature_has(creature, TRAIT_OVERHEAD)) {
        return !terrain_is_solid(terrain);
    }
    const Mover mover = creature_mover(creature, creature->size);
    const bool is_swamped =
        terrain->ground == GROUND_WATER && mover.gait == GAIT_WALK && mover.weight < WEIGHT_WADING;
    return terrain_footing(terrain, mover) == FOOTING_FIRM && !terrain_is_solid(terrain) &&
           !terrain_yields_to(terrain, mover) && !terrain_burns(terrain, mover) && !is_swamped;
}
