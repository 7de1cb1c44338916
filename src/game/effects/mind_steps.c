/* The steps that change whom a creature fights, or what it has learnt. */
#include "effects/step.h"

#include "rules/abilities.h"
#include "rules/anger.h"
#include "rules/entities.h"
#include "rules/facts.h"
#include "rules/marks.h"
#include "rules/ranking.h"
#include "rules/senses.h"
#include "rules/status.h"

#include <string.h>

STEP(lure, SCOPE_LIVING)
{
    const bool is_lured =
        ecs_has(game->world, victim.entity, Hunts) && creature_is_large(def_of(game, victim.entity));
    if (is_lured && victim.entity != casting->source) {
        anger(game, victim.entity, casting->source, step->amount);
    }
    return is_lured;
}

/* Only among those that the hero sees, so that it can be foretold. */
static Entity nearest_fellow(Game *game, Entity monster)
{
    const Body own = body_of(game, monster);
    Entities fellows = entities_where(game, WITH(Monster), WITHOUT(Ally, Dying, Phantom), hero_sees);
    Ranked nearest = {.key = UINT64_MAX};
    FOR_EACH (const Entity, fellow, &fellows) {
        const Body body = body_of(game, *fellow);
        const Ranked found = ranked(*fellow, body_distance(&own, &body), serial_of(game, *fellow));
        nearest = *fellow != monster && found.key < nearest.key ? found : nearest;
    }
    array_free(&fellows);
    return nearest.entity;
}

STEP(provoke, SCOPE_LIVING)
{
    const Entity fellow = is_hostile(game, victim.entity) ? nearest_fellow(game, victim.entity) : NO_ENTITY;
    if (fellow != NO_ENTITY) {
        anger(game, victim.entity, fellow, step->amount);
    }
    return fellow != NO_ENTITY;
}

STEP(baffle, SCOPE_LIVING)
{
    MarkedAttacks *attacks = ecs_get(game->world, victim.entity, MarkedAttacks);
    if (attacks != NULL) {
        memset(attacks->openings, 0, sizeof attacks->openings);
        status_end(game, victim.entity, STATUS_WISE);
    }
    return attacks != NULL;
}

/* From then on it counts as the hero's summons. */
STEP(tame, SCOPE_LIVING)
{
    const Entity beast = victim.entity;
    if (!is_hostile(game, beast) || creature_is_large(def_of(game, beast)) ||
        ecs_has(game->world, beast, GreatBeast)) {
        return false;
    }
    spoil_wind_up(game, beast);
    ecs_defer_set(game->world, beast, Summoned, serial_of(game, game->hero));
    ecs_defer_add(game->world, beast, Ally);
    ecs_defer_remove(game->world, beast, Grudge);
    ecs_defer_remove(game->world, beast, Band);
    ecs_flush(game->world);
    abilities_update(game, beast);
    emit(game, beast, casting->source, (Fact){.kind = FACT_TAMED});
    return true;
}
