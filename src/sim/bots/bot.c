/* Looks one turn ahead in a fight, and otherwise explores and then goes down. */
#include "underfoot/sim/bot.h"

#include "underfoot/game/forecast.h"
#include "underfoot/game/imagine.h"
#include "underfoot/game/travel.h"

#include <limits.h>

struct Bot {
    Traveller *traveller;
    Commands commands;
    Points route;
};

const char *bot_name(int index)
{
    return index == 0 ? "hasty" : NULL;
}

Bot *bot_create(const char *name)
{
    if (!text_same(name, bot_name(0))) {
        return NULL;
    }
    Bot *bot = NEW(Bot, 1);
    bot->traveller = traveller_create();
    return bot;
}

void bot_free(Bot *bot)
{
    if (bot != NULL) {
        traveller_free(bot->traveller);
        array_free(&bot->commands);
        array_free(&bot->route);
        free(bot);
    }
}

static int score(const Game *now, Command command, Command errand)
{
    Game *after = game_copy(now);
    int total = game_play(after, command) ? 0 : INT_MIN / 2;
    total += command.kind == errand.kind && command.direction == errand.direction;
    FOR_EACH (const Fact, fact, game_facts(after)) {
        total += fact->kind == FACT_HURT ? fact->lost * (fact->subject.is_hero ? -6 : 2) : 0;
    }
    game_free(after);
    return total;
}

Command bot_decide(Bot *bot, Game *game)
{
    const View *view = game_view(game);
    if (view->offer.count > 0) {
        return (Command){.kind = COMMAND_CHOOSE, .item = view->offer.items[0]};
    }
    Command errand = {.kind = COMMAND_WAIT};
    if ((travel_explore(bot->traveller, view, &bot->route) ||
         travel_route(bot->traveller, view, view->goal, &bot->route)) &&
        bot->route.count > 0) {
        errand = (Command){.kind = COMMAND_MOVE,
                           .direction = direction_toward(view->hero.body.at, bot->route.items[0])};
    }
    commands_list(&bot->commands, view, AIMS_AT_BODIES);
    Game *now = game_imagine(game);
    Command best = errand;
    int most = INT_MIN;
    FOR_EACH (const Command, command, &bot->commands) {
        const int total = score(now, *command, errand);
        best = total > most ? *command : best;
        most = int_max(most, total);
    }
    game_free(now);
    return best;
}
