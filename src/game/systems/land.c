/* Marked attacks land on exactly their marks, friend or foe. A miss leaves an opening. */
#include "systems/systems.h"

#include "effects/effect.h"
#include "effects/reactions.h"
#include "rules/damage.h"
#include "rules/facts.h"
#include "rules/inflict.h"
#include "rules/marks.h"
#include "rules/move.h"
#include "rules/push.h"
#include "rules/riding.h"
#include "rules/senses.h"
#include "rules/sides.h"
#include "rules/status.h"

/* The steps of a charge's lane that were open before it landed: breaking a wall does not carry it through. */
static int open_run(const Game *game, Entity attacker, const WindUp *wind_up)
{
    const Placement placement = placement_of(game, attacker);
    Point at = body_of(game, attacker).at;
    for (int run = 0; run < wind_up->run; run++) {
        at = point_step(at, wind_up->direction);
        if (body_fit(game, &placement, at) == FIT_BLOCKED) {
            return run;
        }
    }
    return wind_up->run;
}

static void run_down_lane(Game *game, Entity attacker, Direction direction, int steps)
{
    const Placement placement = placement_of(game, attacker);
    for (int step = 0;
         step < steps && is_alive(game, attacker) && !has_status(game, attacker, STATUS_HELPLESS); step++) {
        const Fit fit = body_fit(game, &placement, point_step(body_of(game, attacker).at, direction));
        if (fit == FIT_BLOCKED || (fit == FIT_OCCUPIED && !barge(game, attacker, direction, true))) {
            return;
        }
        body_step(game, attacker, direction);
    }
}

static void emit_landing(Game *game, Entity attacker, const AttackDef *attack, const WindUp *wind_up)
{
    const Body core = body_core(body_of(game, attacker));
    if ((attack->kind == ATTACK_THROW || attack->kind == ATTACK_SHOT) &&
        !effect_has(&attack->effect, STEP_BLINK)) {
        const Point from = body_nearest_cell(&core, wind_up->aim);
        emit(game, attacker, NO_ENTITY,
             (Fact){.kind = FACT_SHOT, .attack = attack, .from = from, .to = wind_up->aim});
    }
    const Fact impact = {
        .kind = FACT_IMPACT, .attack = attack, .to = wind_up->aim, .amount = size_stature(core.size)};
    emit_over(game, attacker, NO_ENTITY, impact, &wind_up->marks);
}

static bool misses_target(const Game *game, const WindUp *wind_up)
{
    const Body hero = body_of(game, game->hero);
    if (wind_up->target == TARGET_HERO) {
        return !area_touches(&wind_up->marks, hero.size.shape, hero.at);
    }
    for (AreaWalk walk = area_walk(&wind_up->marks); area_next(&walk);) {
        const Entity occupant = occupant_at(game, walk.cell);
        if (occupant != NO_ENTITY && serial_of(game, occupant) == wind_up->target) {
            return false;
        }
    }
    return wind_up->target != TARGET_NOBODY;
}

typedef struct Landing {
    Entity attacker;
    const AttackDef *attack;
    WindUp wind_up;
    bool misses;
    bool crashes;
} Landing;

/* A crash always leaves some. */
static int take_opening(Game *game, const Landing *landing)
{
    const int full = landing->attack->opening;
    if (full == 0 || !has_trait(game, landing->attacker, TRAIT_LEARNS)) {
        return full;
    }
    int *given = &ecs_get(game->world, landing->attacker, MarkedAttacks)->openings[landing->wind_up.attack];
    const int opening = full - abs(*given) % (full + 1);
    *given = (abs(*given) + 1) % (full + 1);
    return int_max(opening, landing->crashes);
}

/* Only a few of one creature's, and none of one that was summoned, so that dodges cannot be farmed. */
static bool pay_for_dodge(Game *game, const Landing *landing)
{
    MarkedAttacks *attacks = ecs_get(game->world, landing->attacker, MarkedAttacks);
    if (landing->wind_up.target != TARGET_HERO || landing->wind_up.is_at_cover || attacks == NULL ||
        attacks->dodges >= PAID_DODGES || ecs_has(game->world, landing->attacker, Summoned)) {
        return false;
    }
    attacks->dodges++;
    regain_nerve(game, 1);
    return true;
}

/* Marks land before targets are chosen, and one with no target would go for the hero. */
static void keep_to_feud(Game *game, const Landing *landing)
{
    const Entity attacker = landing->attacker;
    const bool is_feuding = landing->wind_up.target != TARGET_HERO || ecs_has(game->world, attacker, Grudge);
    const Entity foe = is_feuding && attacker != game->hero ? nearest_foe(game, attacker) : NO_ENTITY;
    if (foe != NO_ENTITY && foe != game->hero) {
        ecs_set(game->world, attacker, Target, foe);
    }
}

static bool can_follow_up(Game *game, const Landing *landing)
{
    const Entity attacker = landing->attacker;
    const AttackDef *next = landing->attack->then;
    if (next == NULL || landing->crashes || landing->wind_up.target == TARGET_NOBODY) {
        return false;
    }
    const bool can_act = is_alive(game, attacker) && !has_status(game, attacker, STATUS_HELPLESS);
    if (!can_act || attack_answers_rider(next) != is_mount(game, attacker)) {
        return false;
    }
    refresh_sight(game, attacker);
    keep_to_feud(game, landing);
    return attack_reaches(game, attacker, next);
}

/* What becomes of the attacker. */
static void recover(Game *game, const Landing *landing)
{
    const Entity attacker = landing->attacker;
    const AttackDef *attack = landing->attack;
    if (attack->fatal) {

        slay(game, attacker);
    }
    const bool follows_up = can_follow_up(game, landing);
    const bool is_open = !follows_up && (landing->misses || landing->crashes) && is_alive(game, attacker);
    const int opening = is_open ? take_opening(game, landing) : 0;
    if (opening > 0) {
        inflict_quietly(game, attacker, &STUNNED, opening);
    }
    if (landing->crashes) {
        emit(game, attacker, NO_ENTITY, (Fact){.kind = FACT_CRASHED, .attack = attack, .amount = opening});
    }
    if (landing->crashes && creature_is_large(def_of(game, attacker))) {
        emit(game, attacker, NO_ENTITY, (Fact){.kind = FACT_QUAKED});
    }
    if (landing->misses) {
        /* A crash has said all that there is to say. */
        const bool is_final = !is_alive(game, attacker) || (landing->crashes && opening > 0);
        const Fact miss = {.kind = FACT_MISSED,
                           .attack = attack,
                           .amount = opening,
                           .is_final = is_final,
                           .is_marked = pay_for_dodge(game, landing)};
        emit(game, attacker, landing->wind_up.target == TARGET_HERO ? game->hero : NO_ENTITY, miss);
    }
    if (follows_up) {
        begin_attack(game, attacker, attack->then, IF_IT_REACHES);
    }
}

static void strike_marks(Game *game, const Landing *landing)
{
    const WindUp *wind_up = &landing->wind_up;
    const Casting casting =
        casting_over(game, landing->attacker, &landing->attack->effect, &wind_up->marks, wind_up->aim);
    cast(game, &casting);
    FOR_EACH (const EffectStep, step, &landing->attack->effect) {
        if (landing->attack->kind == ATTACK_SWAT && landing->misses && step->kind == STEP_DAMAGE) {
            const int amount = damage_at_size(game, landing->attacker, step->amount);
            hurt(game, landing->attacker,
                 (Hit){.source = landing->attacker, .amount = amount, .at = wind_up->aim});
        }
    }
    /* So that what it has knocked over is out of a charge's way. */
    if (wind_up->run > 0) {
        react(game);
    }
}

static void land(Game *game, Entity attacker)
{
    Landing landing = {.attacker = attacker, .wind_up = *ecs_get(game->world, attacker, WindUp)};
    const WindUp *wind_up = &landing.wind_up;
    if (wind_up->lands_at > deadline(game, 0)) {
        return;
    }
    ecs_remove(game->world, attacker, WindUp);
    status_give(game, attacker, &RESTING, deadline(game, 0));
    landing.attack = &def_of(game, attacker)->attacks.items[wind_up->attack];
    landing.misses = misses_target(game, wind_up);
    const int run = open_run(game, attacker, wind_up);
    landing.crashes = run < wind_up->run;
    emit_landing(game, attacker, landing.attack, wind_up);
    if (landing.attack->fatal) {
        emit(game, attacker, NO_ENTITY, (Fact){.kind = FACT_SPENT, .attack = landing.attack});
    }
    game->play.is_landing = true;
    strike_marks(game, &landing);
    run_down_lane(game, attacker, wind_up->direction, run);
    game->play.is_landing = false;
    if (is_mount(game, attacker) && wind_up->target == TARGET_NOBODY && is_alive(game, attacker) &&
        !landing.attack->cued) {
        throw_off(game);
    }
    recover(game, &landing);
}

void system_land(Game *game)
{
    act_in_order(game, WITH(WindUp), WITHOUT(Dying), land);
}
