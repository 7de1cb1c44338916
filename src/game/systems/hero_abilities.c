/* A hero that has a spell or marked attacks uses them by the monsters' rules. The spell is cast at no cost
 * while a foe is in sight. An attack that would reach takes the place of a blow, or of waiting. */
#include "systems/systems.h"

#include "effects/spell.h"
#include "rules/abilities.h"
#include "rules/marks.h"
#include "rules/sides.h"

static Entity choose_target(const Game *game)
{
    const WantsToAttack *attack = ecs_get(game->world, game->hero, WantsToAttack);
    if (attack != NULL && attack->count > 0) {
        return occupant_at(game, attack->blows[0].at);
    }
    return nearest_foe(game, game->hero);
}

void system_hero_abilities(Game *game)
{
    const Entity hero = game->hero;
    const EcsMask mask = ecs_mask(game->world, hero);
    if ((mask & HERO_ABILITIES) == 0 || game->play.result == RESULT_NO_TURN || !is_alive(game, hero)) {
        return;
    }
    const Entity target = choose_target(game);
    if (!is_foe(game, hero, target)) {
        return;
    }
    ecs_set(game->world, hero, Target, target);
    if ((mask & WITH(Spellcaster)) != 0) {
        cast_spell(game, hero);
    }
    const bool is_free = game->play.command.kind == COMMAND_WAIT ||
                         (mask & WITH(WantsToAttack, WantsToMove)) == WITH(WantsToAttack);
    if (is_free && (mask & WITH(MarkedAttacks, WindUp)) == WITH(MarkedAttacks) && begin_wind_up(game, hero)) {
        ecs_defer_remove(game->world, hero, WantsToAttack);
    }
    ecs_flush(game->world);
}
