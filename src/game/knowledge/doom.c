/* Whether the hero has any way to live through the next few turns. */
#include "underfoot/game/forecast.h"
#include "underfoot/game/imagine.h"

enum {
    /* A way out that takes more tries than this to find is not one to count on. */
    MOST_TRIES = 2000
};

static bool can_survive(Game *now, int turns, int *tries)
{
    if (turns == 0 || game_state(now) != STATE_AWAITING_INPUT) {
        return game_state(now) != STATE_GAME_OVER;
    }
    Commands commands = {0};
    commands_list(&commands, game_reveal(now), AIMS_AT_BODIES);
    bool survives = false;
    for (int i = 0; i < commands.count && !survives && *tries < MOST_TRIES; i++) {
        ++*tries;
        Game *after = game_copy(now);
        survives = game_play(after, commands.items[i]) && can_survive(after, turns - 1, tries);
        game_free(after);
    }
    array_free(&commands);
    return survives;
}

bool forecast_is_doomed(Game *game, int turns)
{
    Game *now = game_imagine(game);
    int tries = 0;
    const bool survives = can_survive(now, turns, &tries);
    game_free(now);
    return !survives;
}
