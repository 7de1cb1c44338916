#include "bots/chores.h"

#include "bots/appraise.h"
#include "bots/judge.h"

#include "underfoot/game/forecast.h"
#include "underfoot/game/imagine.h"

enum {
    /* Turns of roaming, after which the hero is taken to be shut in. */
    LONGEST_ROAM = 150
};

Command choose_relic(Game *now, const Errand *errand)
{
    const View *view = game_view(now);
    Command best = {0};
    int most = INT32_MIN;
    for (int i = 0; i < view->offer.count; i++) {
        const Command command = {.kind = COMMAND_CHOOSE, .item = view->offer.items[i]};
        Game *after = game_copy(now);
        game_play(after, command);
        const View *then = game_view(after);
        const int worth = judge_health(errand, then, game_facts(after)) + judge_position(errand, then) +
                          appraise_fit(view, command.item);
        best = worth > most ? command : best;
        most = int_max(most, worth);
        game_free(after);
    }
    return best;
}

/* On foot, unhurt, and from where the hero stood: a jump in might leave no way out. */
static bool leads_to_item(const View *before, const View *after, Traveller *traveller, Points *route)
{
    if (after->state != STATE_AWAITING_INPUT || after->hero.health < before->hero.health ||
        !point_equal(after->hero.body.at, before->hero.body.at) || !travel_explore(traveller, after, route)) {
        return false;
    }
    FOR_EACH (const ItemView, item, &after->items) {
        if (point_equal(item->at, route->items[route->count - 1])) {
            return true;
        }
    }
    return false;
}

bool break_in(Game *now, const Errand *errand, Command *command)
{
    if (errand->purpose != PURPOSE_BREAK_IN || errand->distance > 0) {
        return false;
    }
    Traveller *traveller = traveller_create();
    traveller_keep_dry(traveller, true);
    traveller_observe(traveller, game_view(now));
    Commands commands = {0};
    Points route = {0};
    commands_list(&commands, game_view(now), AIMS_ANYWHERE);
    bool found = false;
    for (int i = 0; i < commands.count && !found; i++) {
        *command = commands.items[i];
        Game *after = game_copy(now);
        found = command->kind == COMMAND_USE && game_play(after, *command) &&
                leads_to_item(game_view(now), game_view(after), traveller, &route);
        game_free(after);
    }
    array_free(&route);
    array_free(&commands);
    traveller_free(traveller);
    return found;
}

static bool ends_in(const Game *now, Command command, TurnState state)
{
    Game *after = game_copy(now);
    const bool does = game_play(after, command) && game_state(after) == state;
    game_free(after);
    return does;
}

bool regain_size(Game *now, const Errand *errand, Command *command)
{
    const CreatureView *hero = &game_view(now)->hero;
    *command = (Command){.kind = COMMAND_REVERT};
    return hero->resized_turns > 0 && !hero->body.size.tiny && errand->purpose != PURPOSE_FIGHT &&
           ends_in(now, *command, STATE_AWAITING_INPUT);
}

bool jump_out(Game *now, const Errand *errand, Command *command)
{
    for (Direction way = NORTH; errand->roamed > LONGEST_ROAM && way <= NORTH_WEST; way++) {
        *command = (Command){.kind = COMMAND_JUMP, .direction = way};
        if (ends_in(now, *command, STATE_DESCENDED) ||
            (errand->roamed > 2 * LONGEST_ROAM && ends_in(now, *command, STATE_GAME_OVER))) {
            return true;
        }
    }
    return false;
}

bool clear_way(Game *now, const Errand *errand, Command *command)
{
    const View *view = game_view(now);
    if (errand->purpose != PURPOSE_CLEAR || errand->places.count == 0 ||
        view_body_at(view, errand->places.items[0]) == NULL) {
        return false;
    }
    *command = (Command){.kind = COMMAND_MOVE,
                         .direction = direction_toward(view->hero.body.at, errand->places.items[0])};
    Game *after = game_copy(now);
    const bool is_harmless =
        game_play(after, *command) && game_reveal(after)->hero.health >= view->hero.health;
    game_free(after);
    return is_harmless;
}
