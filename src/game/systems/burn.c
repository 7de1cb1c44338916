/* Fire and venom hurt whoever ended a move in them. */
#include "systems/systems.h"

#include "rules/damage.h"
#include "rules/placement.h"

static void burn(Game *game, Entity victim)
{
    const Placement placement = placement_of(game, victim);
    const Point at = ecs_get(game->world, victim, Position)->at;
    const TerrainDef *ground = terrain_burning(terrain_of(game), placement.mover, placement.size.shape, at);
    if (ground != NULL && !(victim == game->hero && game->mount != 0)) {
        hurt(game, victim, (Hit){NO_ENTITY, ground->burns, at, HARM_BURN, &ground->label, 0});
    }
}

void system_burn(Game *game)
{
    if (terrain_may_burn(terrain_of(game))) {
        act_in_order(game, WITH(Creature, Position), WITHOUT(Inert, Dying), burn);
    }
}
