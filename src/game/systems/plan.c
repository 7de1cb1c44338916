/* Chasers with costs of their own find their way by A*. Those that find none fall back on system_chase. */
#include "systems/systems.h"

#include "rules/route.h"
#include "rules/senses.h"

static bool can_strike_from(const Journey *journey, Point at)
{
    const Mould *mould = &journey->mould;
    return find_blow(journey->game, mould->mover, mould->size.shape, at, &journey->hero, NULL);
}

static void plan(Game *game, Entity chaser)
{
    Journey journey = journey_of(game, chaser);
    journey.goal = places_touching(journey.mould.size.shape, &journey.hero);
    journey.arrives = can_strike_from;
    journey.ends_in_crowd = true;
    if (set_out(game, &journey)) {
        ecs_defer_remove(game->world, chaser, Thwarted);
    }
}

void system_plan(Game *game)
{
    act_in_order(game, WITH(PlansRoute, ChasingPlayer), BUSY | PINNED, plan);
}
