#include "rules/wrath.h"

#include "rules/entities.h"
#include "rules/inflict.h"

int wrath_at_stake(const Game *game)
{
    return any_entity(game, WITH(GreatBeast), WITHOUT(Dying)) ? game->floor_kind->wrath : 0;
}

void wrath_rouse(Game *game, Entity beast)
{
    if (game->wrath > 0) {
        ecs_remove(game->world, beast, Asleep);
        inflict_quietly(game, beast, &WRATHFUL, game->wrath);
    }
}

void wrath_cool(Game *game)
{
    game->wrath = int_max(0, game->wrath - WRATH_COOLING);
}
