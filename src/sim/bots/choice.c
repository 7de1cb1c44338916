#include "bots/choice.h"

#include "bots/danger.h"
#include "bots/ground.h"

enum {
    WORTH_OF_A_BLOW = 25,
    WORTH_OF_LEAVING = 20 * POINT,
    /* Leaving the floor before it is cleared. */
    COST_OF_FLEEING = 8 * POINT,
    CALM_TURNS = 6,
};

int progress_to(const Bot *bot, Point at)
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
