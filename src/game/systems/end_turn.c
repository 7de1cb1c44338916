/* The only system that moves the state on. */
#include "systems/systems.h"

#include "rules/actors.h"

static bool has_amulet(const Game *game)
{
    EcsQuery carried = ecs_query(game->world, WITH(AmuletOfYala, Carried), ECS_NONE);
    return ecs_next(&carried);
}

static TurnState after_player_turn(Game *game)
{
    if (game->outcome == OUTCOME_NO_TURN) {
        return STATE_AWAITING_INPUT;
    }
    game->turn++;
    if (game->outcome == OUTCOME_ARRIVAL) {
        return STATE_AWAITING_INPUT;
    }
    /* A hasted hero has every other turn free. */
    if (ecs_has(game->world, game->hero, Hasted) && game->hasted_turn != game->turn - 1) {
        game->hasted_turn = game->turn;
        return STATE_AWAITING_INPUT;
    }
    return STATE_MONSTER_TURN;
}

void system_end_turn(Game *game)
{
    if (game->state == STATE_AWAITING_INPUT) {
        game->state = game->outcome == OUTCOME_NO_TURN ? STATE_AWAITING_INPUT : STATE_PLAYER_TURN;
        return;
    }
    if (game->state == STATE_PLAYER_TURN) {
        game->state = after_player_turn(game);
    } else {
        game->round++;
        game->state = STATE_AWAITING_INPUT;
    }
    if (!is_alive(game, game->hero)) {
        game->state = STATE_GAME_OVER;
    } else if (has_amulet(game)) {
        game->state = STATE_VICTORY;
    }
}
