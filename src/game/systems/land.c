/* Marked attacks land on exactly their marks, friend or foe. A miss leaves an opening. */
#include "systems/systems.h"

#include "rules/damage.h"
#include "rules/effect.h"
#include "rules/facts.h"
#include "rules/move.h"
#include "rules/push.h"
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
    for (int step = 0; step < steps && is_alive(game, attacker); step++) {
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

static bool hits_target(const Game *game, const WindUp *wind_up)
{
    const int target = wind_up->target != 0 ? wind_up->target : serial_of(game, game->hero);
    for (AreaWalk walk = area_walk(&wind_up->marks); area_next(&walk);) {
        const Entity occupant = occupant_at(game, walk.cell);
        if (occupant != NO_ENTITY && serial_of(game, occupant) == target) {
            return true;
        }
    }
    return false;
}

/* What becomes of the attacker. */
static void recover(Game *game, Entity attacker, const WindUp *wind_up, bool misses, bool crashes)
{
    const AttackDef *attack = &def_of(game, attacker)->attacks.items[wind_up->attack];
    if (attack->fatal) {
        emit(game, attacker, NO_ENTITY, (Fact){.kind = FACT_SPENT, .attack = attack});
        slay(game, attacker);
    }
    const int opening = (misses || crashes) && is_alive(game, attacker) ? attack->opening : 0;
    if (opening > 0) {
        stun(game, attacker, opening);
    }
    if (crashes) {
        emit(game, attacker, NO_ENTITY, (Fact){.kind = FACT_CRASHED, .attack = attack, .amount = opening});
    }
    if (misses) {
        /* A crash has said all that there is to say. */
        const bool is_final = !is_alive(game, attacker) || (crashes && opening > 0);
        const Fact miss = {.kind = FACT_MISSED,
                           .attack = attack,
                           .amount = opening,
                           .is_final = is_final,
                           .is_marked = !wind_up->is_at_cover};
        emit(game, attacker, wind_up->target == 0 ? game->hero : NO_ENTITY, miss);
    }
}

static void land(Game *game, Entity attacker)
{
    const WindUp wind_up = *ecs_get(game->world, attacker, WindUp);
    if (wind_up.lands_at > deadline(game, 0)) {
        return;
    }
    ecs_remove(game->world, attacker, WindUp);
    status_give(game, attacker, &RESTING, deadline(game, 0));

    const AttackDef *attack = &def_of(game, attacker)->attacks.items[wind_up.attack];
    const bool misses = !hits_target(game, &wind_up);
    const int run = open_run(game, attacker, &wind_up);
    const Casting casting = casting_over(attacker, &attack->effect, &wind_up.marks, wind_up.aim);
    emit_landing(game, attacker, attack, &wind_up);
    game->play.is_landing = true;
    cast(game, &casting);
    run_down_lane(game, attacker, wind_up.direction, run);
    game->play.is_landing = false;
    recover(game, attacker, &wind_up, misses, run < wind_up.run);
}

void system_land(Game *game)
{
    act_in_order(game, WITH(WindUp), WITHOUT(Dying), land);
}
