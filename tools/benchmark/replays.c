#include "replays.h"

#include "underfoot/game/inspect.h"
#include "underfoot/sim/bot.h"

enum {
    MOST_COMMANDS = 3000
};

Replays replays_record(const Content *content)
{
    Replays replays = {.content = content};
    for (int seed = 0; seed < REPLAYED_RUNS; seed++) {
        Game *game = game_start(content, (uint64_t)seed, 1);
        Bot *bot = bot_create("careful");
        while (game_state(game) == STATE_AWAITING_INPUT && replays.commands[seed].count < MOST_COMMANDS) {
            const Command command = bot_decide(bot, game);
            array_push(&replays.commands[seed], command);
            replays.turns += game_play(game, command);
        }
        replays.hashes[seed] = game_hash(game);
        bot_free(bot);
        game_free(game);
    }
    return replays;
}

void replays_play(Replays *replays)
{
    for (int seed = 0; seed < REPLAYED_RUNS; seed++) {
        Game *game = game_start(replays->content, (uint64_t)seed, 1);
        FOR_EACH (const Command, command, &replays->commands[seed]) {
            game_play(game, *command);
            game_view(game);
        }
        replays->has_strayed |= game_hash(game) != replays->hashes[seed];
        game_free(game);
    }
}

void replays_free(Replays *replays)
{
    for (int seed = 0; seed < REPLAYED_RUNS; seed++) {
        array_free(&replays->commands[seed]);
    }
}
