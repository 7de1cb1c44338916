/* The hero goes down by stepping on the stairs, and never by being put there; or by a fall, at a price. */
#include "systems/systems.h"

#include "arrival.h"
#include "rules/damage.h"
#include "rules/facts.h"
#include "rules/wrath.h"

/* A fall takes the first way. */
static const FloorDef *way_down(const Game *game)
{
    const Body hero = body_of(game, game->hero);
    FOR_EACH (const Stair, stair, &game->floor.stairs) {
        if (body_covers(&hero, stair->at)) {
            return stair->to.floor;
        }
    }
    return fork_to(game->content, game->seed, game->depth + 1).ways[0];
}

static void arrive(Game *game)
{
    const int wrath = wrath_at_stake(game);
    game->wrath += wrath;
    floor_descend(game, way_down(game));
    if (wrath > 0) {
        emit(game, game->hero, NO_ENTITY, (Fact){.kind = FACT_SPARED, .amount = game->wrath});
    }
}

static bool takes_stairs(const Game *game)
{
    const bool means_to = game->play.has_walked || game->play.command.kind == COMMAND_DESCEND;
    return game->state == STATE_PLAYER_TURN && means_to && game->mount == 0 &&
           stands_on(game, game->hero, GROUND_STAIRS);
}

void system_descend(Game *game)
{
    const bool has_floor_below = !content_ends_at(game->content, game->depth);
    const bool falls = ecs_has(game->world, game->hero, Falling);
    if (falls) {
        ecs_remove(game->world, game->hero, Falling);
        const int damage = has_floor_below ? FALL_DAMAGE : INT_MAX;
        hurt(game, game->hero,
             (Hit){NO_ENTITY, damage, body_of(game, game->hero).at, HARM_FALL, &game->content->chasm->label,
                   0});
    }
    if (!has_floor_below || !is_alive(game, game->hero)) {
        return;
    }
    if (!falls && !takes_stairs(game)) {
        return;
    }
    emit(game, game->hero, NO_ENTITY, (Fact){.kind = FACT_DESCENDED});
    game->play.result = RESULT_ARRIVAL;
    if (!game->is_imagined) {
        arrive(game);
    }
}
