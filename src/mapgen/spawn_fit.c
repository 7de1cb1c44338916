#include "spawn_fit.h"

#include "underfoot/content/spawn_room.h"

enum {
    /* Vines spread in a clump, well short of their full length. */
    VINE_REACH = 6
};

Rect spawn_extent(Kind kind, Point at)
{
    return kind.creature != NULL ? creature_room(kind.creature, at) : rect_around(at, 0);
}

bool spawn_fits(const MapBuilder *builder, Kind kind, Point at)
{
    const Rect extent = spawn_extent(kind, at);
    FOR_EACH_CELL (cell, extent) {
        const bool suits = kind.creature != NULL ? creature_may_start(kind.creature, point_sub(cell, at),
                                                                      builder_at(builder, cell))
                                                 : builder_is_floor(builder, cell);
        if (!suits || bitgrid_get(&builder->taken, cell)) {
            return false;
        }
    }
    return true;
}

bool spawn_threatens(const Content *content, Kind kind, Point at, Point start)
{
    const CreatureDef *creature = kind.creature;
    if (!is_creature(kind)) {
        return false;
    }
    int reach = int_max(creature->sight, content->hero->sight);
    FOR_EACH (const AttackDef, attack, &creature->attacks) {
        reach = int_max(reach, attack->range + attack->radius);
    }
    const LimbsDef *limbs = &creature->limbs;
    reach += limbs->kind == LIMBS_VINES ? int_min(limbs->length, VINE_REACH) : limbs->length;
    return rect_contains(rect_grow(shape_bounds(creature->size.shape, at), reach + 1), start);
}

void spawn_add(MapBuilder *builder, Spawn spawn)
{
    bitgrid_fill(&builder->taken, spawn_extent(spawn.kind, spawn.at));
    array_push(&builder->layout.spawns, spawn);
}
