#include "rules/anger.h"

#include "rules/facts.h"

void alert(Game *game, Entity entity)
{
    if (ecs_has(game->world, entity, Hunts)) {
        ecs_defer_remove(game->world, entity, Asleep);
        ecs_defer_add(game->world, entity, ChasingPlayer);
    }
}

void anger(Game *game, Entity entity, Entity against, int turns)
{
    const Grudge *old = ecs_get(game->world, entity, Grudge);
    if (old == NULL || old->against != serial_of(game, against)) {
        emit(game, entity, against, (Fact){.kind = FACT_ANGERED});
    }
    ecs_defer_set(game->world, entity, Grudge, serial_of(game, against), deadline(game, turns));
    alert(game, entity);
}

void take_offence(Game *game, Entity victim, Entity source)
{
    const Entity blamed = is_prop(game, source) ? game->play.instigator : source;
    if (ecs_has(game->world, victim, Monster) && has_trait(game, victim, TRAIT_GRUDGES) && blamed != victim &&
        ecs_has(game->world, blamed, Monster) && is_alive(game, blamed)) {
        anger(game, victim, blamed, GRUDGE_TURNS);
    }
}
