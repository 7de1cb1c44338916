/* Fire and venom hurt whoever ended a move in them. */
#include "systems/systems.h"

#include "rules/damage.h"
#include "rules/placement.h"

/* The middle of its lowest row: ground burns legs, not heads. */
static Point foot_of(Shape shape, Point at)
{
    for (int i = 0;; i++) {
        const Point foot = {(shape.width / 2 + i) % shape.width, shape.height - 1};
        if (shape_has(shape, foot)) {
            return point_add(at, foot);
        }
    }
}

static void burn(Game *game, Entity victim)
{
    const Placement placement = placement_of(game, victim);
    const Point at = ecs_get(game->world, victim, Position)->at;
    const TerrainDef *ground = terrain_burning(terrain_of(game), placement.mover, placement.size.shape, at);
    if (ground != NULL && !is_rider(game, victim)) {
        const Point foot = foot_of(placement.size.shape, at);
        hurt(game, victim, (Hit){NO_ENTITY, ground->burns, foot, HARM_BURN, &ground->label, 0});
    }
}

void system_burn(Game *game)
{
    if (terrain_may_burn(terrain_of(game))) {
        act_in_order(game, WITH(Creature, Position), WITHOUT(Inert, Dying), burn);
    }
}
