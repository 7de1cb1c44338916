#include "rules/wrath.h"

int wrath_at_stake(const Game *game)
{
    EcsQuery beasts = ecs_query(game->world, WITH(GreatBeast), WITHOUT(Dying));
    return ecs_next(&beasts) ? game->floor_kind->wrath : 0;
}

void wrath_rouse(Game *game, Entity beast)
{
    Rage *rage = ecs_get(game->world, beast, Rage);
    if (rage != NULL) {
        rage->turns = game->wrath;
    }
}
