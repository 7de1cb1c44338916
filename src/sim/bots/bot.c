#include "underfoot/sim/bot.h"

#include "bots/chores.h"
#include "bots/search.h"

#include "underfoot/base/rng.h"
#include "underfoot/base/text.h"
#include "underfoot/game/imagine.h"

enum {
    /* From this boldness, no plan is getting anywhere, and half of all commands are left to chance. */
    DESPERATE = 80,
    /* In steps. Nearer than this, even a sleeper or a wanderer is worth planning for. */
    WARY_DISTANCE = 3,
};

static const Style STYLES[] = {
    {.name = "careful", .foresight = 3},
    {.name = "hasty", .foresight = 1},
    {.name = "sloppy", .foresight = 3, .slip_percent = 5},
    {.name = "stabber", .foresight = 3, .only_stabs = true},
    {.name = "camper", .foresight = 3, .camps = true},
    {.name = "runner", .foresight = 3, .hurries = true},
    {.name = "brawler", .foresight = 1, .ignores_marks = true},
    {.name = "rush", .foresight = 1, .ignores_marks = true, .hurries = true},
};

struct Bot {
    const Style *style;
    Errand errand;
    int last_turn; /* on which it gave a command that should take one */
};

const char *bot_name(int index)
{
    return index < COUNT_OF(STYLES) ? STYLES[index].name : NULL;
}

Bot *bot_create(const char *name)
{
    for (int i = 0; i < COUNT_OF(STYLES); i++) {
        if (text_same(name, STYLES[i].name)) {
            Bot *bot = NEW(Bot, 1);
            *bot = (Bot){.style = &STYLES[i], .last_turn = -1};
            return bot;
        }
    }
    return NULL;
}

void bot_free(Bot *bot)
{
    if (bot != NULL) {
        errand_free(&bot->errand);
        free(bot);
    }
}

static bool is_in_fight(const View *view)
{
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (is_alert(creature) ||
            (!creature->is_ally && body_distance(&creature->body, &view->hero.body) <= WARY_DISTANCE)) {
            return true;
        }
    }
    return view->marks.count > 0;
}

/* Any command that takes a turn and spends no item. */
static Command random_command(Game *now, const Style *style, Rng *rng)
{
    Commands commands = {0};
    search_commands(&commands, style, game_view(now));
    Command chosen = {.kind = COMMAND_WAIT};
    int count = 0;
    FOR_EACH (const Command, command, &commands) {
        Game *after = game_copy(now);
        if (command->kind != COMMAND_USE && game_play(after, *command) && rng_below(rng, ++count) == 0) {
            chosen = *command;
        }
        game_free(after);
    }
    array_free(&commands);
    return chosen;
}

static Command decide(Bot *bot, const View *view, Game *now)
{
    const Errand *errand = &bot->errand;
    if (view->offer.count > 0) {
        return choose_relic(now, errand);
    }
    /* The last command was refused, for a reason out of sight. */
    if (view->turn == bot->last_turn) {
        return (Command){.kind = COMMAND_WAIT};
    }
    bot->last_turn = view->turn;
    const bool fights = is_in_fight(view);
    Command command;
    if (jump_out(now, errand, &command)) {
        return command;
    }
    Rng rng = rng_stream(view->seed, "slips", view->turn);
    if (rng_percent(&rng, errand->boldness > DESPERATE ? 50 : fights * bot->style->slip_percent)) {
        return random_command(now, bot->style, &rng);
    }
    if (!fights && (regain_size(now, errand, &command) || break_in(now, errand, &command) ||
                    clear_way(now, errand, &command))) {
        return command;
    }
    return search_best(now, errand, fights ? bot->style->foresight : 1);
}

Command bot_decide(Bot *bot, Game *game)
{
    const View *view = game_view(game);
    if (view->depth != bot->errand.depth) {
        errand_free(&bot->errand);
        bot->errand = errand_create(bot->style, view);
    }
    errand_update(&bot->errand, view);
    Game *now = game_imagine(game);
    const Command command = decide(bot, view, now);
    game_free(now);
    return command;
}
