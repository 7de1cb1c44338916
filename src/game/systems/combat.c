/* Resolves WantsToAttack, for hero and monster alike. */
#include "systems/systems.h"

#include "rules/damage.h"
#include "rules/push.h"
#include "rules/report.h"

#include "underfoot/game/force.h"

static int force_of(const Game *game, Entity attacker, Entity victim)
{
    const Health *health = ecs_get(game->world, victim, Health);
    const int gear =
        gear_force(&game->perks, health->current == health->max, ecs_has(game->world, victim, Stunned));
    return blow_force(def_of(game, attacker), body_of(game, attacker).size) +
           (attacker == game->hero ? gear : 0);
}

static void strike(Game *game, Entity attacker, Blow blow, bool by_limbs)
{
    const Entity victim = occupant_at(game, blow.at);
    /* An earlier blow may have moved the one it was meant for. */
    if (!is_alive(game, victim) || (attacker == game->hero) == (victim == game->hero)) {
        return;
    }
    report_seen(game, attacker, (Event){.kind = EVENT_STRUCK, .from = blow.from, .to = blow.at});
    const int damage = by_limbs ? def_of(game, attacker)->limbs.damage : blow_damage(game, attacker);
    const int force = by_limbs ? 0 : force_of(game, attacker, victim);
    hurt(game, victim, hit_by(game, attacker, damage, blow.at));
    if (victim == game->hero && damage > 0 && is_alive(game, victim)) {
        Hit thorns = hit_by(game, victim, game->perks.thorns, blow.from);
        thorns.how = "from your thorns";
        hurt(game, attacker, thorns);
    }
    if (force > 0 && !ecs_has(game->world, victim, Carcass)) {
        knock_back(game, attacker, victim, force);
    }
}

static void attack(Game *game, Entity attacker)
{
    const WantsToAttack *want = ecs_get(game->world, attacker, WantsToAttack);
    for (int i = 0; i < want->count && is_alive(game, attacker); i++) {
        strike(game, attacker, want->blows[i], want->by_limbs);
    }
    ecs_defer_remove(game->world, attacker, WantsToAttack);
}

void system_combat(Game *game)
{
    act_in_order(game, WITH(WantsToAttack), ECS_NONE, attack);
}
