#include "bots/errand.h"
#include "bots/fight.h"
#include "bots/ground.h"
#include "bots/memory.h"
#include "bots/upkeep.h"

#include "underfoot/base/text.h"

enum {
    /* Back at one place this often, a bot goes on with its errand whatever that costs. */
    DESPERATE_STAYS = 40
};

static const Style STYLES[] = {
    {.name = "rush"},
    {.name = "runner", .dodges = true},
    {.name = "brawler", .explores = true},
    {.name = "camper", .explores = true, .dodges = true, .camps = true},
    {.name = "careful", .explores = true, .dodges = true},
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
            *bot = (Bot){.style = &STYLES[i], .traveller = traveller_create()};
            return bot;
        }
    }
    return NULL;
}

void bot_free(Bot *bot)
{
    if (bot != NULL) {
        memory_free(&bot->floor);
        traveller_free(bot->traveller);
        array_free(&bot->places);
        free(bot);
    }
}

/* A foe that has long been out of reach, such as an eel in its pool, is no reason to put things off. */
static bool is_calm(const Bot *bot)
{
    FOR_EACH (const CreatureView, foe, &bot->view.creatures) {
        const bool is_idle = foe->def->ai == AI_WANDER || is_given_up(bot, foe);
        if (!is_idle ||
            body_distance(&foe->body, &bot->view.hero.body) <= 2 + (foe->def->speed == SPEED_FAST)) {
            return false;
        }
    }
    return bot->view.marks.count == 0;
}

Command bot_decide(Bot *bot, const View *view)
{
    memory_update(bot, view);
    if (view->offer.count > 0) {
        return choose_relic(view);
    }
    if (bot->refusals > 1) {
        return (Command){.kind = COMMAND_WAIT};
    }
    ground_survey(bot);
    Command command;
    if (bot->refusals == 0 && errand_breaks_out(bot, &command)) {
        return command;
    }
    if (!is_calm(bot) && stays_here(bot) < DESPERATE_STAYS) {
        return fight(bot);
    }
    return bot->refusals == 0 && upkeep(bot, &command) ? command : errand_step(bot);
}
