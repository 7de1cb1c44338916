#include "rules/steps.h"

#include "knowledge/remember.h"
#include "rules/facts.h"
#include "rules/limbs.h"
#include "rules/marks.h"
#include "rules/push.h"
#include "rules/resize.h"
#include "rules/spawn.h"
#include "rules/status.h"
#include "rules/terrain.h"

/* Begins the function for a row of EFFECT_STEPS. All share one signature, and few need the whole of it. */
#define UNUSED __attribute__((unused))
#define STEP(key, scope)                                                                             \
    static bool step_##key(Game *, const Casting *, const EffectStep *, Victim);                     \
    static const StepRule RULE_##key = {scope, step_##key};                                          \
    static bool step_##key(Game *game, UNUSED const Casting *casting, UNUSED const EffectStep *step, \
                           UNUSED Victim victim)

STEP(damage, SCOPE_BODIES)
{
    const Entity source = casting->source;
    const int amount = casting->origin != NULL ? step->amount : damage_at_size(game, source, step->amount);
    hurt(game, victim.entity, (Hit){source, amount, victim.at, casting->harm, casting->origin});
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

static void give(Game *game, Entity entity, const StatusDef *status, int turns)
{
    const bool is_only_held = status == &STUNNED && entity == game->hero;
    status_give(game, entity, is_only_held ? &HELD : status, deadline(game, turns));
    if ((status->flags & STATUS_HELPLESS) != 0) {
        spoil_wind_up(game, entity);
    }
}

void stun(Game *game, Entity entity, int turns)
{
    give(game, entity, &STUNNED, turns);
}

static bool inflict(Game *game, const Casting *casting, Entity entity, const StatusDef *status, int turns)
{
    give(game, entity, status, turns);
    emit(game, entity, casting->source,
         (Fact){.kind = FACT_STATUS, .thing = &status->label, .amount = turns});
    return true;
}

STEP(stun, SCOPE_LIVING)
{
    return inflict(game, casting, victim.entity, &STUNNED, step->amount);
}

STEP(hold, SCOPE_LIVING)
{
    return inflict(game, casting, victim.entity, &HELD, step->amount);
}

STEP(haste, SCOPE_LIVING)
{
    return victim.entity == game->hero && inflict(game, casting, victim.entity, &HASTED, step->amount);
}

STEP(status, SCOPE_LIVING)
{
    return inflict(game, casting, victim.entity, step->status, step->turns);
}

STEP(breaks, SCOPE_ONCE)
{
    bool changed = false;
    for (AreaWalk walk = area_walk(&casting->area); area_next(&walk);) {
        changed |= break_ground(game, casting->source, walk.cell);
    }
    return changed;
}

STEP(raise, SCOPE_ONCE)
{
    return raise_ground(game, &casting->area, step->terrain, step->turns);
}

STEP(blink, SCOPE_ONCE)
{
    return teleport(game, casting->source, casting->aim);
}

STEP(reveal, SCOPE_ONCE)
{
    return remember_whole_floor(game) || refuse(game, REFUSAL_FLOOR_KNOWN, NO_ENTITY);
}

STEP(summon, SCOPE_ONCE)
{
    const Entity source = casting->source;
    const Body core = body_core(body_of(game, source));
    const Rect near = casting->only.entity == source ? body_bounds(&core) : rect_around(casting->aim, 0);
    const Placement placement = placement_for(step->creature);
    Point at;
    if (!find_room_beside(game, &placement, near, &at)) {
        return refuse_with(game, NO_ENTITY,
                           (Fact){.refusal = REFUSAL_NO_ROOM_TO_SUMMON, .thing = step->thing});
    }
    const bool is_friend = (ecs_mask(game->world, source) & WITH(Player, Ally)) != 0;
    const Entity summoning = defer_spawn(game, ECS_NONE);
    ecs_defer_set(game->world, summoning, Summoning, step->creature, near, serial_of(game, source),
                  .is_ally = is_friend && casting->origin == NULL);
    return true;
}

#define STEP_RULE(KIND, key, ...) &RULE_##key,

const StepRule *const STEP_RULES[] = {EFFECT_STEPS(STEP_RULE)};
