#include "bots/fight.h"

#include "bots/danger.h"
#include "bots/ground.h"
#include "bots/memory.h"
#include "bots/stance.h"
#include "bots/tools.h"

static void consider_direction(Choice *choice, Direction direction)
{
    const Bot *bot = choice->bot;
    const View *view = &bot->view;
    const Point at = view->hero.body.at;
    const Point to = point_step(at, direction);
    Outlook outlook = outlook_of(bot, command_move(at, to));
    if (outlook_strike(bot, &outlook, direction)) {
        consider(choice, &outlook);
    } else if (can_step(bot, at, direction) && view->hero.held_turns == 0) {
        outlook.at = to;
        if (view->perks.lunge > 0) {
            outlook_strike(bot, &outlook, direction);
        }
        consider(choice, &outlook);
    } else if (!bitgrid_get(&bot->floor.vacant, to) && bitgrid_can_step(&bot->floor.fits, at, direction) &&
               !view->is_swimming) {
        /* Hacks at a carcass. */
        outlook.gain = progress_to(bot, to) * (WORTH_OF_A_STEP + choice->boldness) / 2;
        consider(choice, &outlook);
    }
}

Command fight(Bot *bot)
{
    FloorMemory *floor = &bot->floor;
    const int stays = stays_here(bot) - 1;
    floor->boldness = int_max(5 * stays * stays, floor->boldness * 3 / 4);
    Choice choice = {bot, take_stance(bot), floor->boldness, .best_score = INT_MIN};
    const Outlook waiting = outlook_of(bot, (Command){.kind = COMMAND_WAIT});
    consider(&choice, &waiting);
    for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
        consider_direction(&choice, direction);
    }
    if (bot->refusals == 0) {
        consider_tools(&choice);
    }
    if (choice.best.struck != 0) {
        floor->idle_turns = floor->boldness = 0;
    }
    return choice.best.command;
}
