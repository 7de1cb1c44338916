/* The maps on which one route is planned, and what each step on them costs. A zeroed Survey is ready. */
#ifndef UNDERFOOT_GAME_TRAVEL_SURVEY_H
#define UNDERFOOT_GAME_TRAVEL_SURVEY_H

#include "travel/recall.h"

#include "underfoot/grid/astar.h"

/* What keeps a route from a place that the hero fits. One that may pass some kind may pass those before it.
 */
typedef enum Obstacle {
    OBSTACLE_NONE,
    OBSTACLE_CREATURE, /* in sight, or last seen there */
    OBSTACLE_MARK,
    OBSTACLE_FIRE,
    OBSTACLE_TOO_FAR, /* to get back from, before the hero's size wears off */
    OBSTACLE_FIXED,   /* the stairs, the amulet, and ground that would give way */
    OBSTACLE_COUNT
} Obstacle;

typedef struct Survey {
    const View *view;
    bool keeps_dry;
    Obstacle passes; /* the worst that survey_step_cost lets by, at a price */
    Pathfinder *finder;

    /* Places of the hero's top-left. */
    BitGrid fits;
    BitGrid plain;                     /* those at which a step would only cost 1 */
    BitGrid safe;                      /* as stranding.h has it; all that fit, where there is no risk */
    BitGrid obstacles[OBSTACLE_COUNT]; /* the first is empty */

    /* Cells. */
    BitGrid carrion;
    BitGrid wanted; /* to cover or to strike; the caller fills it in */
} Survey;

/* Draws the maps for a route on which only `target` may end the floor or the run. */
void survey_draw(Survey *survey, const Recall *recall, const View *view, Point target);

/* Makes an obstacle of what is too far. */
void survey_limit_range(Survey *survey, const Recall *recall, int spare_turns);

void survey_free(Survey *survey);

void survey_want_body(Survey *survey, const Body *body);

/* The worst there. */
Obstacle survey_obstacle_at(const Survey *survey, Point at);

/* Whether the hero, at that place, would cover one of the cells, or land a blow on one. */
bool survey_covers(const Survey *survey, const BitGrid *cells, Point at);
bool survey_strikes(const Survey *survey, const BitGrid *cells, Point at, Direction direction);

/* For a PathRequest whose context is the Survey. */
int survey_step_cost(const void *context, Point from, Direction direction);

#endif
