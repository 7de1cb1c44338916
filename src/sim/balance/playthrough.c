#include "balance/playthrough.h"

#include "scenario/step.h"

#include "underfoot/base/rng.h"
#include "underfoot/game/inspect.h"
#include "underfoot/sim/bot.h"

static void note_find(Playthrough *run, const ItemDef *item, bool was_used)
{
    FOR_EACH (Find, find, &run->finds) {
        if (find->item == item) {
            find->was_used |= was_used;
            return;
        }
    }
    array_push(&run->finds, (Find){item, was_used});
}

static void note_finds(Playthrough *run, const View *view)
{
    FOR_EACH (const PackView, entry, &view->pack) {
        note_find(run, entry->def, entry->is_worn);
    }
}

static Command next_command(const PlayRequest *request, Playthrough *run, Bot *bot, Game *game)
{
    Command command = bot_decide(bot, game);
    const View *view = game_view(game);
    if (request->draws_relics && view->offer.count > 0) {
        Rng rng = rng_stream(view->seed, "relic taken", view->depth);
        command.item = view->offer.items[rng_below(&rng, view->offer.count)];
    }
    for (int i = 0; i < view->offer.count; i++) {
        const ItemDef *relic = view->offer.items[i];
        array_push(&run->offers, (RelicOffer){relic, view->depth, relic == command.item,
                                              measures_health_lost(&run->measures)});
    }
    return command;
}

static void play_command(const PlayRequest *request, Playthrough *run, Game *game, Command command)
{
    const bool took_turn = game_play(game, command);
    const bool is_accepted = step_had_effect(game, took_turn);
    if (took_turn) {
        measures_note_turn(&run->measures, game);
    }
    if (took_turn && request->trace != NULL) {
        request->trace(game);
    }
    if (is_accepted && command.kind == COMMAND_USE) {
        note_find(run, command.item, true);
    }
    if (is_accepted && request->records) {
        array_push(&run->commands, command);
    }
    run->broken = request->checks ? game_broken_invariant(game) : NULL;
}

Playthrough play_through(const PlayRequest *request, uint64_t seed)
{
    Playthrough run = {.seed = seed};
    const CreatureDef *hero = request->hero != NULL ? request->hero : request->content->hero;
    Game *game = game_start_as(request->content, hero, seed, 1);
    Bot *bot = bot_create(request->bot);
    if (request->trace != NULL) {
        request->trace(game);
    }
    const View *view = game_view(game);
    while (view->state == STATE_AWAITING_INPUT && view->turn < PLAYTHROUGH_MAX_TURNS && run.broken == NULL) {
        play_command(request, &run, game, next_command(request, &run, bot, game));
        view = game_view(game);
        note_finds(&run, view);
    }
    run.state = view->state;
    run.depth = view->depth;
    run.floor = view->floor;
    run.turns = view->turn;
    run.killer = view->killer;
    run.hash = game_hash(game);
    bot_free(bot);
    game_free(game);
    return run;
}

void playthrough_free(Playthrough *run)
{
    measures_free(&run->measures);
    array_free(&run->finds);
    array_free(&run->offers);
    array_free(&run->commands);
}
