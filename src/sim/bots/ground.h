/* Where the hero can step, and how far each place is from where it wants to be. */
#ifndef UNDERFOOT_SIM_BOTS_GROUND_H
#define UNDERFOOT_SIM_BOTS_GROUND_H

#include "bots/mind.h"

/* Brings the masks `fits` and `vacant` up to date with the View. */
void ground_survey(Bot *bot);

static inline bool can_step(const Bot *bot, Point from, Direction direction)
{
    return bitgrid_can_step(&bot->floor.fits, from, direction) &&
           bitgrid_get(&bot->floor.vacant, point_step(from, direction));
}

static inline Body hero_at(const Bot *bot, Point at)
{
    return (Body){.at = at, .size = bot->view.hero.body.size};
}

/* Whether the hero would be on the stairs or the amulet there. */
bool is_goal_at(const Bot *bot, Point at);

typedef enum Going {
    GOING_DRY = 0,
    GOING_WET = 1 << 0,
    GOING_THROUGH_FOES = 1 << 1,
} Going;

/* Floods `pull` from those places, with any mix of Going. Returns the hero's distance, or UNREACHED. */
int pull_toward(Bot *bot, const Point *places, int count, unsigned going);

/* The steps that a body would slide, pushed straight away from a cell. */
typedef struct Slide {
    int steps;
    bool falls;
} Slide;

Slide slide_away(const View *view, const CreatureView *creature, const Body *from, int force);

#endif
