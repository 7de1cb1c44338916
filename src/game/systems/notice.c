/* Hunters that see the hero start to chase. */
#include "systems/systems.h"

#include "rules/report.h"
#include "rules/senses.h"

static void wake(Game *game, Entity sleeper)
{
    tell_seen(game, sleeper, TONE_DANGER, "%s wakes.", name_of(game, sleeper).text);
    ecs_defer_remove(game->world, sleeper, Asleep);
    ecs_defer_set(game->world, sleeper, Resting, deadline(game, 0));
}

void system_notice(Game *game)
{
    for (EcsQuery q = ecs_query(game->world, WITH(Hunts, Viewshed), WITHOUT(ChasingPlayer)); ecs_next(&q);) {
        for (int i = 0; i < q.count; i++) {
            if (monster_sees_hero(game, q.entities[i])) {
                ecs_defer_add(game->world, q.entities[i], ChasingPlayer);
            }
        }
    }
}

void system_wake(Game *game)
{
    act_in_order(game, WITH(Asleep, ChasingPlayer), ECS_NONE, wake);
}
