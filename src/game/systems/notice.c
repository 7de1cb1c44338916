/* Hunters that see the hero start to chase. */
#include "systems/systems.h"

#include "rules/facts.h"
#include "rules/senses.h"
#include "rules/status.h"

static void wake(Game *game, Entity sleeper)
{
    emit(game, sleeper, NO_ENTITY, (Fact){.kind = FACT_WOKE});
    ecs_defer_remove(game->world, sleeper, Asleep);
    status_give(game, sleeper, &RESTING, deadline(game, 0));
}

void system_notice(Game *game)
{
    for (EcsQuery q = ecs_query(game->world, WITH(Hunts, Viewshed), WITHOUT(ChasingPlayer)); ecs_next(&q);) {
        for (int i = 0; i < q.count; i++) {
            if (sees_actor(game, q.entities[i], game->hero)) {
                ecs_defer_add(game->world, q.entities[i], ChasingPlayer);
            }
        }
    }
}

void system_wake(Game *game)
{
    act_in_order(game, WITH(Asleep, ChasingPlayer), ECS_NONE, wake);
}
