/* The steps that are done once, to the place that is aimed at or to the source. */
#include "effects/step.h"

#include "knowledge/remember.h"
#include "rules/facts.h"
#include "rules/marks.h"
#include "rules/pack.h"
#include "rules/push.h"
#include "rules/senses.h"
#include "rules/spawn.h"
#include "rules/status.h"
#include "rules/teleport.h"
#include "rules/terrain.h"

STEP(nerve, SCOPE_ONCE)
{
    return regain_nerve(game, step->amount);
}

STEP(gain, SCOPE_ONCE)
{
    take_item(game, spawn_item(game, step->item, ECS_NONE));
    emit(game, game->hero, NO_ENTITY,
         (Fact){.kind = FACT_TOOK, .thing = step->thing, .to = body_of(game, game->hero).at});
    return true;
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

static bool call_up(Game *game, const Casting *casting, const EffectStep *step)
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

    const Entity summoning = defer_spawn(game, ECS_NONE);
    ecs_defer_set(game->world, summoning, Summoning, step->creature, near, serial_of(game, source),
                  .is_ally = is_friendly(game, source) && casting->origin == NULL);
    return true;
}

STEP(summon, SCOPE_ONCE)
{
    return call_up(game, casting, step);
}

STEP(place, SCOPE_ONCE)
{
    return call_up(game, casting, step);
}

STEP(roll, SCOPE_ONCE)
{
    return push(game, casting->source, casting->away, step->amount) < step->amount;
}

STEP(quake, SCOPE_ONCE)
{
    emit(game, casting->source, NO_ENTITY, (Fact){.kind = FACT_QUAKED});
    return true;
}

STEP(begin, SCOPE_ONCE)
{
    const CreatureDef *def = def_of(game, casting->source);
    const int attack = creature_find_attack(def, step->name);
    if (attack < 0 || !is_alive(game, casting->source) || has_status(game, casting->source, STATUS_TOPPLED) ||
        !ecs_has(game->world, casting->source, MarkedAttacks)) {
        return false;
    }
    /* Or it could be put off for ever. */
    const WindUp *under_way = ecs_get(game->world, casting->source, WindUp);
    if (under_way != NULL && under_way->attack == attack && under_way->lands_at != 0) {
        return false;
    }
    refresh_sight(game, casting->source);
    return begin_attack(game, casting->source, &def->attacks.items[attack], REGARDLESS);
}

STEP(spent, SCOPE_ONCE)
{
    slay(game, casting->source);
    return true;
}
