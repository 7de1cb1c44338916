/* Whether a command ends badly while another would not, and whether any can save the hero. */
#include "underfoot/game/forecast.h"
#include "underfoot/game/imagine.h"

enum {
    /* A way out that takes more tries than this to find is not one to count on. */
    MOST_TRIES = 2000
};

static Peril peril_of(const Game *after, const View *before)
{
    if (game_state(after) == STATE_GAME_OVER) {
        return PERIL_DEATH;
    }
    FOR_EACH (const Fact, fact, game_facts(after)) {
        if (fact->kind == FACT_FELL && fact->subject.is_hero) {
            return PERIL_FALL;
        }
    }
    return game_state(after) == STATE_DESCENDED && before->wrath_at_stake > 0 ? PERIL_WRATH : PERIL_NONE;
}

/* Returns false if the command would take no turn. */
static bool try_peril(const Game *now, const View *view, Command command, Peril *peril)
{
    Game *after = game_copy(now);
    const bool takes_turn = game_play(after, command);
    *peril = peril_of(after, view);
    game_free(after);
    return takes_turn;
}

static bool has_better(const Game *now, const View *view, Peril than)
{
    Commands commands = {0};
    commands_list(&commands, view, AIMS_ANYWHERE);
    bool found = false;
    for (int i = 0; i < commands.count && !found; i++) {
        Command command = commands.items[i];
        command.kind = command.kind == COMMAND_MOVE ? COMMAND_JUMP : command.kind;
        Peril peril = PERIL_NONE;
        found = try_peril(now, view, command, &peril) && peril < than;
    }
    array_free(&commands);
    return found;
}

Peril forecast_peril(Game *game, Command command)
{
    Game *now = game_imagine(game);
    Peril peril = PERIL_NONE;
    try_peril(now, game_view(game), command, &peril);
    peril = peril != PERIL_NONE && has_better(now, game_view(game), peril) ? peril : PERIL_NONE;
    game_free(now);
    return peril;
}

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
