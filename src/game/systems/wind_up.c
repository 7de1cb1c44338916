/* Monsters that see the hero mark the cells of the first attack that would reach. */
#include "systems/systems.h"

#include "rules/marks.h"
#include "rules/report.h"
#include "rules/senses.h"

static void begin(Game *game, Entity monster, const WindUp *wind_up)
{
    const AttackDef *attack = &def_of(game, monster)->attacks.items[wind_up->attack];
    ecs_get(game->world, monster, MarkedAttacks)->ready_at[wind_up->attack] =
        wind_up->lands_at + attack->cooldown;
    ecs_defer_add_id(game->world, monster, ECS_ID_WindUp, wind_up);

    const int turns = wind_up->lands_at - deadline(game, 0);
    Event event = {.kind = EVENT_MARKED, .tone = TONE_DANGER, .to = wind_up->aim};
    event.subject = hero_sees(game, monster) ? serial_of(game, monster) : 0;
    text_print(event.text, sizeof event.text, "%s %s in %d turn%s!", name_of(game, monster).text,
               attack->verb, turns, turns == 1 ? "" : "s");
    report(game, event);
}

static bool moves_attacker(const AttackDef *attack)
{
    return attack->kind == ATTACK_CHARGE || attack->effect.blink;
}

static void wind_up(Game *game, Entity monster)
{
    if (!monster_sees_hero(game, monster)) {
        return;
    }
    const MarkedAttacks *attacks = ecs_get(game->world, monster, MarkedAttacks);
    const CreatureDef *def = def_of(game, monster);
    for (int i = 0; i < def->attacks.count; i++) {
        const bool is_pinned = moves_attacker(&def->attacks.items[i]) && ecs_has(game->world, monster, Held);
        WindUp aimed;
        if (attacks->ready_at[i] <= game->round && !is_pinned && aim_attack(game, monster, i, &aimed)) {
            begin(game, monster, &aimed);
            return;
        }
    }
}

void system_wind_up(Game *game)
{
    act_in_order(game, WITH(MarkedAttacks, ChasingPlayer), BUSY, wind_up);
}
