/* Fire and venom hurt whoever ended a move in them. */
#include "systems/systems.h"

#include "rules/damage.h"
#include "rules/placement.h"

static void burn(Game *game, Entity victim)
{
    const Mould mould = mould_of(game, victim);
    const Point at = ecs_get(game->world, victim, Position)->at;
    const TerrainDef *ground = terrain_burning(&game->floor.terrain, mould.mover, mould.size.shape, at);
    if (ground != NULL) {
        char how[128];
        text_print(how, sizeof how, "from the %s", ground->label.name);
        hurt(game, victim, (Hit){.cause = &ground->label, .amount = ground->burns, .at = at, .how = how});
    }
}

void system_burn(Game *game)
{
    if (terrain_may_burn(&game->floor.terrain)) {
        act_in_order(game, WITH(Creature, Position), WITHOUT(Carcass, Dying), burn);
    }
}
