/* Chasers that touch the hero strike a plain blow. */
#include "systems/systems.h"

#include "rules/senses.h"

void system_strike(Game *game)
{
    const Body hero = body_of(game, game->hero);
    for (EcsQuery q = ecs_query(game->world, WITH(ChasingPlayer), BUSY); ecs_next(&q);) {
        const Creature *creature = ecs_column(&q, Creature);
        const Position *position = ecs_column(&q, Position);
        const Footprint *footprint = ecs_column(&q, Footprint);
        for (int i = 0; i < q.count; i++) {
            const Size size = footprint[i].size;
            Blow blow;
            if (find_blow(game, creature_mover(creature[i].def, size), size.shape, position[i].at, &hero,
                          &blow)) {
                /* One with no plain blow still holds its place, so that others go round it. */
                ecs_defer_set(game->world, q.entities[i], WantsToAttack, .blows = {blow},
                              .count = creature[i].def->damage > 0);
                ecs_defer_remove(game->world, q.entities[i], Thwarted);
            }
        }
    }
}
