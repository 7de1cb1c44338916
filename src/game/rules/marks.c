#include "rules/marks.h"

#include "rules/aim.h"
#include "rules/escape.h"
#include "rules/facts.h"
#include "rules/parts.h"
#include "rules/senses.h"
#include "rules/sides.h"
#include "rules/status.h"

enum {
    /* Enough to walk out from under a pillar, or up to it for a shove. */
    COVER_TURNS = 2
};

bool can_use_attack(const Game *game, Entity attacker, const AttackDef *attack)
{
    const bool moves = attack->kind == ATTACK_CHARGE || effect_has(&attack->effect, STEP_BLINK);
    return !is_broken(game, attacker, attack->part) &&
           (attack->without == NULL || is_broken(game, attacker, attack->without)) &&
           !(moves && has_status(game, attacker, STATUS_HELD));
}

bool can_misdirect(const Game *game, Entity attacker, const AttackDef *attack)
{
    return !attack->cued && !attack_answers_rider(attack) && can_use_attack(game, attacker, attack);
}

static void commit(Game *game, Entity attacker, Entity target, const WindUp *wind_up)
{
    const AttackDef *attack = &def_of(game, attacker)->attacks.items[wind_up->attack];
    ecs_get(game->world, attacker, MarkedAttacks)->ready_at[wind_up->attack] =
        wind_up->lands_at + attack->cooldown;
    ecs_defer_add_id(game->world, attacker, ECS_ID_WindUp, wind_up);
    glance_toward(game, attacker, wind_up->aim.x - body_of(game, attacker).at.x);
    emit(game, attacker, target,
         (Fact){.kind = FACT_MARKED,
                .attack = attack,
                .to = wind_up->aim,
                .amount = int_max(1, wind_up->lands_at - game->round - (attacker != game->hero))});
}

/* Where it takes its target to be. */
static Body prey_of(const Game *game, Entity attacker, Entity target)
{
    Body prey = body_core(body_of(game, target));
    const bool goes_by_ear =
        has_status(game, attacker, STATUS_BLIND) || has_trait(game, attacker, TRAIT_LISTENS);
    if (target == game->hero && game->mount == 0 && goes_by_ear) {
        prey.at = game->play.hero_was_at;
    }
    return prey;
}

/* Fills in the marks. With IF_IT_REACHES, returns whether they would cover its target. */
static bool plan_attack(Game *game, Entity attacker, const AttackDef *attack, Insistence insistence,
                        WindUp *wind_up, Area *outline)
{
    const Body prey = prey_of(game, attacker, target_of(game, attacker));
    const Body own = body_core(body_of(game, attacker));
    if (insistence == IF_IT_REACHES &&
        (!can_use_attack(game, attacker, attack) ||
         (!attack_answers_rider(attack) && body_distance(&own, &prey) > attack->range))) {
        return false;
    }
    const int index = (int)(attack - def_of(game, attacker)->attacks.items);
    return aim_attack(game, attacker, index, &prey, wind_up, outline) || insistence == REGARDLESS;
}

bool attack_reaches(Game *game, Entity attacker, const AttackDef *attack)
{
    WindUp wind_up;
    Area outline;
    return plan_attack(game, attacker, attack, IF_IT_REACHES, &wind_up, &outline);
}

/* A prop that is struck may come down on the hero behind it, who then needs the time to get out of a doorway.
 */
static int turns_behind_cover(const Game *game, const WindUp *wind_up)
{
    if (!wind_up->is_at_cover || wind_up->target != TARGET_HERO) {
        return 0;
    }
    for (AreaWalk walk = area_walk(&wind_up->marks); area_next(&walk);) {
        if (is_prop(game, occupant_at(game, walk.cell))) {
            return COVER_TURNS;
        }
    }
    return 0;
}

bool begin_attack(Game *game, Entity attacker, const AttackDef *attack, Insistence insistence)
{
    WindUp wind_up;
    Area outline;
    if (!plan_attack(game, attacker, attack, insistence, &wind_up, &outline)) {
        return false;
    }
    const Entity target = target_of(game, attacker);
    const Body actual = body_of(game, target);
    wind_up.is_at_cover = !area_touches(&wind_up.marks, actual.size.shape, actual.at);
    wind_up.target = target == game->hero ? TARGET_HERO : serial_of(game, target);
    wind_up.target = insistence == REGARDLESS ? TARGET_NOBODY : wind_up.target;
    /* A wall is left unmarked, but is no way out. No one but the hero tries to leave. */
    const int needed = attacker != game->hero ? int_max(turns_to_escape(game, attacker, &outline),
                                                        turns_behind_cover(game, &wind_up))
                                              : 0;
    const int warning = creature_is_large(def_of(game, attacker)) ? perks_of(game, target)->warning : 0;
    /* What the hero's own move sets off must leave the hero moves too. */
    const int lead = game->state == STATE_PLAYER_TURN && attacker != game->hero;
    wind_up.lands_at = deadline(game, lead + int_max(attack->windup, needed) + warning);
    commit(game, attacker, insistence == REGARDLESS ? NO_ENTITY : target, &wind_up);
    return true;
}

/* What lures is walked up to, and not pelted from afar. */
static bool is_short_of_bait(const Game *game, Entity attacker)
{
    const Entity target = target_of(game, attacker);
    if (!is_prop(game, target)) {
        return false;
    }
    const Body own = body_of(game, attacker);
    const Body bait = body_of(game, target);
    return body_distance(&own, &bait) > 1;
}

bool begin_wind_up(Game *game, Entity attacker)
{
    const CreatureDef *def = def_of(game, attacker);
    if (is_short_of_bait(game, attacker)) {
        return false;
    }
    for (int i = 0; i < def->attacks.count; i++) {
        const AttackDef *attack = &def->attacks.items[i];
        if (ecs_get(game->world, attacker, MarkedAttacks)->ready_at[i] <= game->round && !attack->cued &&
            attack_answers_rider(attack) == is_mount(game, attacker) &&
            begin_attack(game, attacker, attack, IF_IT_REACHES)) {
            return true;
        }
    }
    return false;
}

bool misdirect(Game *game, Entity attacker, const Body *prey, Insistence insistence)
{
    const CreatureDef *def = def_of(game, attacker);
    refresh_sight(game, attacker);
    for (int i = 0; i < def->attacks.count; i++) {
        const AttackDef *attack = &def->attacks.items[i];
        WindUp wind_up;
        Area outline;
        if (can_misdirect(game, attacker, attack) &&
            (aim_attack(game, attacker, i, prey, &wind_up, &outline) ||
             (insistence == REGARDLESS && attack->arc != ARC_BACK))) {
            wind_up.target = TARGET_NOBODY;
            wind_up.lands_at = deadline(game, 1);
            commit(game, attacker, NO_ENTITY, &wind_up);
            return true;
        }
    }
    return false;
}

void spoil_wind_up(Game *game, Entity entity)
{
    WindUp *wind_up = ecs_get(game->world, entity, WindUp);
    if (wind_up != NULL && wind_up->lands_at != 0) {
        /* So that several steps of one push are told of once. */
        wind_up->lands_at = 0;
        emit(game, entity, NO_ENTITY, (Fact){.kind = FACT_SPOILED});
        ecs_defer_remove(game->world, entity, WindUp);
    }
}

void stretch_wind_ups(Game *game)
{
    for (EcsQuery q = ecs_query(game->world, WITH(WindUp), ECS_NONE); ecs_next(&q);) {
        WindUp *wind_up = ecs_column(&q, WindUp);
        for (int i = 0; i < q.count; i++) {
            const int needed = turns_to_escape(game, q.entities[i], &wind_up[i].marks);
            if (needed > 0 && wind_up[i].lands_at != 0) {
                wind_up[i].lands_at = int_max(wind_up[i].lands_at, game->round + 1 + needed);
            }
        }
    }
}
