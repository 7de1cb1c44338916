/* Resolves WantsToManeuver. What cannot be done costs no turn. */
#include "systems/systems.h"

#include "rules/facts.h"
#include "rules/maneuvers.h"

static bool carry_out(Game *game, WantsToManeuver want)
{
    switch (want.kind) {
    case COMMAND_CLIMB:
        return climb(game, want.direction);
    case COMMAND_SHOVE:
        return shove(game, want.direction);
    case COMMAND_STAB:
        return stab(game);
    case COMMAND_GOAD:
        return goad(game, want.direction);
    default:
        return ride_step(game, want.direction, want.kind == COMMAND_JUMP);
    }
}

static void maneuver(Game *game, Entity hero)
{
    const WantsToManeuver want = *ecs_get(game->world, hero, WantsToManeuver);
    ecs_defer_remove(game->world, hero, WantsToManeuver);
    if (!carry_out(game, want)) {
        emit_refusal(game);
    }
}

void system_maneuver(Game *game)
{
    act_in_order(game, WITH(WantsToManeuver), ECS_NONE, maneuver);
}
