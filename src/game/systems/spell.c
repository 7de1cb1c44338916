/* Spellcasters that see their target spend the turn on their spell. */
#include "systems/systems.h"

#include "effects/spell.h"
#include "rules/sides.h"
#include "rules/status.h"

static void spell(Game *game, Entity caster)
{
    /* A mount only answers its rider. */
    if (!is_mount(game, caster) && is_ready_to_fight(game, caster) && cast_spell(game, caster)) {
        status_give(game, caster, &RESTING, deadline(game, 0));
    }
}

void system_spell(Game *game)
{
    act_in_order(game, WITH(Spellcaster, ChasingPlayer), BUSY, spell);
}
