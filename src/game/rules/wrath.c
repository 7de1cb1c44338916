#include "rules/wrath.h"

#include "rules/entities.h"

int wrath_at_stake(const Game *game)
{
    return any_entity(game, WITH(GreatBeast), WITHOUT(Dying)) ? game->floor_kind->wrath : 0;
}

void wrath_rouse(Game *game, Entity beast)
{
    Rage *rage = ecs_get(game->world, beast, Rage);
    if (rage != NULL) {
        rage->turns = game->wrath;
    }
}
