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

/* One that can be climbed sleeps soundly, so that it can be crept up on. */
static bool sleeps_on(const Game *game, Entity hunter)
{
    return ecs_has(game->world, hunter, Asleep) && has_trait(game, hunter, TRAIT_CLIMBABLE) &&
           !ecs_has(game->world, hunter, Post);
}

/* Those in an arena see as far as the hero does, unless they are asleep. */
static bool notices_hero(const Game *game, Entity hunter)
{
    if (sees_actor(game, hunter, game->hero) && !sleeps_on(game, hunter)) {
        return true;
    }
    const bool shares_arena = is_in_arena(game, hunter) && is_in_arena(game, game->hero);
    return shares_arena && !ecs_has(game->world, hunter, Asleep) && hero_sees(game, hunter);
}

void system_notice(Game *game)
{
    for (EcsQuery q = ecs_query(game->world, WITH(Hunts, Viewshed), WITHOUT(ChasingPlayer)); ecs_next(&q);) {
        for (int i = 0; i < q.count; i++) {
            if (notices_hero(game, q.entities[i])) {
                ecs_defer_add(game->world, q.entities[i], ChasingPlayer);
            }
        }
    }
}

void system_wake(Game *game)
{
    act_in_order(game, WITH(Asleep, ChasingPlayer), ECS_NONE, wake);
}
