/* Resolves WantsToAttack, for hero and monster alike. */
#include "systems/systems.h"

#include "effects/reactions.h"
#include "rules/damage.h"
#include "rules/facts.h"
#include "rules/parts.h"
#include "rules/push.h"
#include "rules/sides.h"
#include "rules/status.h"

/* Gear knocks back only the unhurt and the open, or a lone foe would never get to strike. */
static int force_of(const Game *game, Entity attacker, Entity victim)
{
    const Health *health = ecs_get(game->world, victim, Health);
    const bool is_first_blood = health->current == health->max && !has_status(game, victim, STATUS_WRATHFUL);
    const bool gear_tells = is_first_blood || has_status(game, victim, STATUS_OPEN);
    return creature_force_at(def_of(game, attacker), body_of(game, attacker).size) +
           (gear_tells ? perks_of(game, attacker)->knockback : 0);
}

static void strike(Game *game, Entity attacker, Blow blow, bool by_limbs)
{
    const Entity victim = occupant_at(game, blow.at);
    const bool is_carcass = ecs_has(game->world, victim, Inert);
    /* An earlier blow may have moved the one it was meant for. */
    if (!is_alive(game, victim) ||
        !(is_foe(game, attacker, victim) || (is_carcass && attacker == game->hero))) {
        return;
    }
    const int damage = by_limbs ? def_of(game, attacker)->limbs.damage : blow_damage(game, attacker);
    const int force = by_limbs || is_carcass ? 0 : force_of(game, attacker, victim);
    glance_toward(game, attacker, blow.at.x - blow.from.x);
    emit(game, attacker, victim,
         (Fact){.kind = FACT_STRUCK, .from = blow.from, .to = blow.at, .amount = damage});
    hurt(game, victim, (Hit){.source = attacker, .amount = damage, .at = blow.at, .harm = HARM_BLOW});
    /* While the two still touch. */
    react(game);
    if (force > 0) {
        knock_back(game, attacker, victim, force);
    }
}

static void attack(Game *game, Entity attacker)
{
    const WantsToAttack want = *ecs_get(game->world, attacker, WantsToAttack);
    for (int i = 0; i < want.count && is_alive(game, attacker); i++) {
        strike(game, attacker, want.blows[i], want.by_limbs);
    }
    ecs_defer_remove(game->world, attacker, WantsToAttack);
}

void system_combat(Game *game)
{
    act_in_order(game, WITH(WantsToAttack), ECS_NONE, attack);
}
