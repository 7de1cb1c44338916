/* The steps that are done to each body. */
#include "effects/step.h"

#include "rules/facts.h"
#include "rules/inflict.h"
#include "rules/limbs.h"
#include "rules/push.h"
#include "rules/resize.h"
#include "rules/status.h"
#include "rules/teleport.h"
#include "rules/terrain.h"

STEP(damage, SCOPE_BODIES)
{
    const Entity source = casting->source;
    const int amount = casting->origin != NULL ? step->amount : damage_at_size(game, source, step->amount);
    hurt(game, victim.entity, (Hit){source, amount, victim.at, casting->harm, casting->origin, victim.parts});
    const bool has_soft_limbs = ecs_has(game->world, victim.entity, Limbs) && !is_chain(game, victim.entity);
    for (AreaWalk walk = area_walk(&casting->area); has_soft_limbs && area_next(&walk);) {
        if (occupant_at(game, walk.cell) == victim.entity) {
            limbs_prune(game, victim.entity, walk.cell);
        }
    }
    return true;
}

STEP(fortify, SCOPE_LIVING)
{
    Health *health = ecs_get(game->world, victim.entity, Health);
    health->max = int_min(health->max + step->amount, HEALTH_MOST_FORTIFIED);
    emit(game, victim.entity, casting->source, (Fact){.kind = FACT_FORTIFIED, .amount = step->amount});
    return heal(game, victim.entity, casting->source, step->amount) ||
           refuse(game, REFUSAL_UNHURT, victim.entity);
}

STEP(heal, SCOPE_LIVING)
{
    return heal(game, victim.entity, casting->source, step->amount) ||
           refuse(game, REFUSAL_UNHURT, victim.entity);
}

STEP(resize, SCOPE_BODIES)
{
    return resize(game, victim.entity, step->size, step->turns, casting->source == game->hero);
}

STEP(grow, SCOPE_BODIES)
{
    const Size size = size_grown(game, victim.entity, step->amount);
    return resize(game, victim.entity, size, step->turns, casting->source == game->hero);
}

STEP(swap, SCOPE_BODIES)
{
    return swap_places(game, casting->source, victim.entity);
}

STEP(pull, SCOPE_BODIES)
{
    const Entity source = casting->source;
    return source != victim.entity && is_alive(game, source) && pull_together(game, source, victim.entity);
}

STEP(knockback, SCOPE_BODIES)
{
    return knock_back(game, casting->source, victim.entity, step->amount);
}

static bool give(Game *game, const Casting *casting, Entity entity, const StatusDef *status, int turns)
{
    inflict(game, entity, casting->source, status, turns);
    /* It may have been flying. */
    if ((status->flags & STATUS_GROUNDED) != 0) {
        tread(game, entity);
    }
    return true;
}

STEP(stun, SCOPE_LIVING)
{
    return give(game, casting, victim.entity, &STUNNED, step->amount);
}

STEP(hold, SCOPE_LIVING)
{
    return give(game, casting, victim.entity, &HELD, step->amount);
}

STEP(haste, SCOPE_LIVING)
{
    return victim.entity == game->hero && give(game, casting, victim.entity, &HASTED, step->amount);
}

STEP(status, SCOPE_LIVING)
{
    /* Gear may renew a boon on every turn, and a creature what it already is, which is no news. */
    if (victim.entity == casting->source &&
        (casting->harm == HARM_GEAR || has_status(game, victim.entity, step->status->flags))) {
        inflict_quietly(game, victim.entity, step->status, step->turns);
        return true;
    }
    return give(game, casting, victim.entity, step->status, step->turns);
}

STEP(topple, SCOPE_LIVING)
{
    const Body body = body_of(game, victim.entity);
    /* The small are soon up again. */
    return body_is_large(&body) ? give(game, casting, victim.entity, &TOPPLED, step->amount)
                                : give(game, casting, victim.entity, &STUNNED, int_min(step->amount, 2));
}
