/* Chasers that touch their target strike a plain blow. */
#include "systems/systems.h"

#include "rules/damage.h"
#include "rules/reach.h"
#include "rules/sides.h"
#include "rules/status.h"

void system_strike(Game *game)
{
    const Body hero = body_of(game, game->hero);
    for (EcsQuery q = ecs_query(game->world, WITH(ChasingPlayer), BUSY); ecs_next(&q);) {
        const Creature *creature = ecs_column(&q, Creature);
        const Position *position = ecs_column(&q, Position);
        const Footprint *footprint = ecs_column(&q, Footprint);
        const Target *target = ecs_column(&q, Target);
        for (int i = 0; i < q.count; i++) {
            const Entity monster = q.entities[i];
            const Size size = footprint[i].size;
            const Body prey = target != NULL ? body_of(game, target_of(game, monster)) : hero;
            const bool is_out_of_reach = game->mount != 0 && target_of(game, monster) == game->hero;
            Blow blow;
            if (!is_out_of_reach &&
                find_blow(game, creature_mover(creature[i].def, size), size.shape, position[i].at, &prey,
                          &blow) &&
                !has_status(game, monster, STATUS_IDLE) && is_foe(game, monster, target_of(game, monster))) {
                /* One with no plain blow still holds its place, so that others go round it. */
                ecs_defer_set(game->world, monster, WantsToAttack, .blows = {blow},
                              .count = blow_damage(game, monster) > 0);
                ecs_defer_remove(game->world, monster, Thwarted);
            }
        }
    }
}
