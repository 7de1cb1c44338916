/* The only system that moves the state on. */
#include "systems/systems.h"

#include "rules/actors.h"
#include "rules/luck.h"
#include "rules/status.h"

static bool has_walked_at(const Game *game, Speed speed)
{
    return game->play.has_walked && def_of(game, game->hero)->speed == speed;
}

static TurnState after_monster_turn(Game *game)
{
    game->round++;
    draw_luck(game);
    /* A slow hero rests after each step. */
    const bool rests = has_walked_at(game, SPEED_SLOW) && game->play.result != RESULT_ARRIVAL;
    game->play.has_walked = false;
    return rests ? STATE_MONSTER_TURN : STATE_AWAITING_INPUT;
}

static TurnState after_player_turn(Game *game)
{
    if (game->play.result == RESULT_NO_TURN) {
        return STATE_AWAITING_INPUT;
    }
    game->turn++;
    if (game->play.result == RESULT_ARRIVAL) {
        return STATE_AWAITING_INPUT;
    }
    /* A hasted hero has every other turn free, and a fast one every other step. */
    const bool is_quick = has_status(game, game->hero, STATUS_HASTED) || has_walked_at(game, SPEED_FAST);
    if (is_quick && game->hasted_turn != game->turn - 1) {
        game->hasted_turn = game->turn;
        return STATE_AWAITING_INPUT;
    }
    return STATE_MONSTER_TURN;
}

void system_end_turn(Game *game)
{
    if (game->state == STATE_AWAITING_INPUT) {
        game->state = game->play.result == RESULT_NO_TURN ? STATE_AWAITING_INPUT : STATE_PLAYER_TURN;
        return;
    }
    ecs_remove_from_all(game->world, Target);
    game->state = game->state == STATE_PLAYER_TURN ? after_player_turn(game) : after_monster_turn(game);
    if (!is_alive(game, game->hero)) {
        game->state = STATE_GAME_OVER;
    } else if (any_entity(game, WITH(AmuletOfYala, Carried), ECS_NONE)) {
        game->state = STATE_VICTORY;
    } else if (game->is_imagined && game->play.result == RESULT_ARRIVAL) {
        game->state = STATE_DESCENDED;
    }
}
