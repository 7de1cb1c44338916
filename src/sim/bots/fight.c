#include "bots/fight.h"

#include "bots/danger.h"
#include "bots/ground.h"
#include "bots/memory.h"
#include "bots/stance.h"
#include "bots/tools.h"

enum {
    WORTH_OF_A_STEP = 10,
    WORTH_OF_A_BLOW = 25,
    WORTH_OF_LEAVING = 20 * POINT,
    /* Leaving the floor before it is cleared. */
    COST_OF_FLEEING = 8 * POINT,
    CALM_TURNS = 6,
};

/* In steps toward where the stance wants the hero. */
static int progress_to(const Bot *bot, Point at)
{
    const int from = dijkstra_distance(bot->floor.pull, bot->view.hero.body.at);
    const int to = dijkstra_distance(bot->floor.pull, at);
    if (from == UNREACHED) {
        return 0;
    }
    return to == UNREACHED ? -1 : int_clamp(from - to, -1, 1);
}

/* Greater with each turn among foes in which the hero has struck no blow. */
static int worth_of_blow(const Choice *choice)
{
    const int impatience = 4 * int_max(0, choice->bot->floor.idle_turns - CALM_TURNS);
    return WORTH_OF_A_BLOW + impatience + choice->boldness / 2;
}

static int score_of(const Choice *choice, const Outlook *outlook)
{
    const Bot *bot = choice->bot;
    if (is_goal_at(bot, outlook->at)) {
        const bool wins = terrain_at(bot->view.terrain, bot->view.goal)->ground != GROUND_STAIRS;
        return outlook->gain + (wins || bot->floor.is_leaving ? WORTH_OF_LEAVING : -COST_OF_FLEEING);
    }
    const int score =
        progress_to(bot, outlook->at) * (WORTH_OF_A_STEP + choice->boldness) - danger_of(bot, outlook);
    if ((outlook->struck & choice->targets) != 0) {
        return score + outlook->gain + worth_of_blow(choice);
    }
    /* A bot that picks no fights gets no credit for one. */
    return score + (outlook->struck != 0 ? int_min(0, outlook->gain) : outlook->gain);
}

void consider(Choice *choice, const Outlook *outlook)
{
    const int score = score_of(choice, outlook);
    if (score > choice->best_score) {
        choice->best = *outlook;
        choice->best_score = score;
    }
}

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
