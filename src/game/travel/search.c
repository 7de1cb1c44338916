/* Where no route is clear, the search runs again, letting one more kind of obstacle by each time. The first
 * kind that opens a way is what is in the way. */
#include "travel/search.h"

enum {
    /* For a blow or a detour on the way back from exploring. */
    SPARE_TURNS = 3
};

typedef bool Arrives(const void *context, Point at);

static bool covers_wanted(const void *context, Point at)
{
    const Survey *survey = context;
    return survey_covers(survey, &survey->wanted, at) && !point_equal(at, survey->view->hero.body.at);
}

static bool strikes_wanted(const void *context, Point at)
{
    const Survey *survey = context;
    for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
        if (survey_strikes(survey, &survey->wanted, at, direction)) {
            return true;
        }
    }
    return false;
}

static bool sees_more(const void *context, Point at)
{
    const View *view = ((const Survey *)context)->view;
    for (ShapeWalk walk = shape_walk(view->hero.body.size.shape, at); shape_next(&walk);) {
        for (Direction side = NORTH; side <= WEST; side++) {
            const Point beside = point_step(walk.cell, side);
            if (!terrain_is_known(view->terrain, beside) &&
                rect_contains(terrain_bounds(view->terrain), beside)) {
                return !point_equal(at, view->hero.body.at);
            }
        }
    }
    return false;
}

static bool is_safe(const void *context, Point at)
{
    return bitgrid_get(&((const Survey *)context)->safe, at);
}

static bool search(const Survey *survey, Rect places, Arrives *arrives, Points *route)
{
    const PathRequest request = {.fits = &survey->fits,
                                 .plain = &survey->plain,
                                 .start = survey->view->hero.body.at,
                                 .goal = places,
                                 .is_goal = arrives,
                                 .step_cost = survey_step_cost,
                                 .context = survey};
    return path_find(survey->finder, &request, route) >= 0;
}

/* Spares a search of the whole floor for what is plainly out of reach. */
static bool search_near(const Survey *survey, Rect cells, Arrives *arrives, Points *route)
{
    const Rect places = shape_places_over(survey->view->hero.body.size.shape, cells);
    FOR_EACH_CELL (at, places) {
        const bool may_stand =
            survey_obstacle_at(survey, at) <= survey->passes || point_equal(at, survey->view->hero.body.at);
        if (may_stand && bitgrid_get(&survey->fits, at) && arrives(survey, at)) {
            return search(survey, places, arrives, route);
        }
    }
    return false;
}

/* Of the blows that land, the one nearest to the target. */
static void add_blow(const Survey *survey, Point target, Points *route)
{
    Body hero = survey->view->hero.body;
    const Point at = route->count > 0 ? route->items[route->count - 1] : hero.at;
    Point best = at;
    int least = INT32_MAX;
    for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
        hero.at = point_step(at, direction);
        const int miss = point_distance_squared(body_nearest_cell(&hero, target), target);
        if (miss < least && survey_strikes(survey, &survey->wanted, at, direction)) {
            best = hero.at;
            least = miss;
        }
    }
    array_push(route, best);
}

static bool route_to_blow(Survey *survey, const CreatureView *creature, Point target, Points *route)
{
    const Rect around = rect_grow(body_bounds(&creature->body), 1);
    const bool aims_at_weak_cell = creature->is_armored && point_equal(target, creature->weak_cell);
    if (!aims_at_weak_cell || !search_near(survey, around, strikes_wanted, route)) {
        survey_want_body(survey, &creature->body);
        if (!search_near(survey, around, strikes_wanted, route)) {
            return false;
        }
    }
    add_blow(survey, target, route);
    return true;
}

static bool route_to_target(Survey *survey, Point target, Points *route)
{
    const CreatureView *creature = view_creature_at(survey->view, target);
    bitgrid_set(&survey->wanted, target, true);
    return creature != NULL ? route_to_blow(survey, creature, target, route)
                            : search_near(survey, (Rect){target.x, target.y, 1, 1}, covers_wanted, route);
}

static bool route_to_find(Survey *survey, Points *route)
{
    const View *view = survey->view;
    const Rect floor = terrain_bounds(view->terrain);
    FOR_EACH (const ItemView, item, &view->items) {
        bitgrid_set(&survey->wanted, item->at, true);
    }
    return (view->items.count > 0 && search(survey, floor, covers_wanted, route)) ||
           search(survey, floor, sees_more, route);
}

static bool route_back(const Survey *survey, Points *route)
{
    return !is_safe(survey, survey->view->hero.body.at) &&
           search(survey, bitgrid_bounds(&survey->safe), is_safe, route);
}

/* Returns the worst obstacle that the route has to pass, or OBSTACLE_FIXED if there is none up to `worst`. */
static Obstacle find_route(Survey *survey, TravelGoal goal, Obstacle worst, Points *route)
{
    for (survey->passes = OBSTACLE_NONE; survey->passes <= worst; survey->passes++) {
        const BitGrid *places = &survey->obstacles[survey->passes];
        const bool is_worth_a_try =
            survey->passes == OBSTACLE_NONE || bitgrid_any(places, bitgrid_bounds(places));
        bitgrid_clear(&survey->wanted);
        if (is_worth_a_try &&
            (goal.explores ? route_to_find(survey, route) : route_to_target(survey, goal.target, route))) {
            return survey->passes;
        }
        /* With nothing left that can be walked to, the way back comes before any excuse. */
        if (goal.explores && survey->passes == OBSTACLE_CREATURE && route_back(survey, route)) {
            return OBSTACLE_CREATURE;
        }
    }
    return OBSTACLE_FIXED;
}

/* The first creature that the route runs into, if it is in sight. One that is not may have gone. */
static const CreatureView *find_blocker(const Survey *survey, TravelGoal goal, const Points *route)
{
    const View *view = survey->view;
    const bool ends_in_blow = !goal.explores && view_creature_at(view, goal.target) != NULL;
    for (int i = 0; i < route->count - ends_in_blow; i++) {
        if (survey_obstacle_at(survey, route->items[i]) != OBSTACLE_CREATURE) {
            continue;
        }
        const CreatureView *blocker = NULL;
        for (ShapeWalk walk = shape_walk(view->hero.body.size.shape, route->items[i]); shape_next(&walk);) {
            blocker = blocker != NULL ? blocker : view_creature_at(view, walk.cell);
        }
        return blocker;
    }
    return NULL;
}

/* A player who points at a place beyond safety has chosen to go there. */
static bool may_strand(const Survey *survey, Point target)
{
    return !bitgrid_any(&survey->safe, shape_places_over(survey->view->hero.body.size.shape,
                                                         (Rect){target.x, target.y, 1, 1}));
}

static TravelStep plan(Traveller *traveller, const View *view, TravelGoal goal, Obstacle worst, Points *route)
{
    static const TravelStop STOPS[OBSTACLE_COUNT] = {[OBSTACLE_MARK] = TRAVEL_BLOCKED_BY_MARKS,
                                                     [OBSTACLE_FIRE] = TRAVEL_BLOCKED_BY_FIRE,
                                                     [OBSTACLE_TOO_FAR] = TRAVEL_SHORT_OF_TIME,
                                                     [OBSTACLE_FIXED] = TRAVEL_NO_WAY};
    route->count = 0;
    if (!goal.explores && (body_covers(&view->hero.body, goal.target) ||
                           !rect_contains(terrain_bounds(view->terrain), goal.target))) {
        return (TravelStep){.stop = TRAVEL_NO_WAY};
    }
    Survey *survey = &traveller->survey;
    survey_draw(survey, &traveller->recall, view, goal.explores ? (Point){-1, -1} : goal.target);
    if (goal.explores || !may_strand(survey, goal.target)) {
        survey_limit_range(survey, &traveller->recall, goal.explores ? SPARE_TURNS : 0);
    }
    const Obstacle obstacle = find_route(survey, goal, worst, route);
    const CreatureView *blocker = obstacle == OBSTACLE_CREATURE ? find_blocker(survey, goal, route) : NULL;
    const TravelStop stop = blocker != NULL ? TRAVEL_BLOCKED_BY_CREATURE : STOPS[obstacle];
    if (stop != TRAVEL_GOES_ON) {
        route->count = 0;
        return (TravelStep){.stop = stop, .blocker = blocker};
    }
    return (TravelStep){.direction = direction_toward(view->hero.body.at, route->items[0])};
}

TravelStep search_route(Traveller *traveller, const View *view, TravelGoal goal, Points *route)
{
    return plan(traveller, view, goal, OBSTACLE_TOO_FAR, route);
}

/* These two need not know why there is no route, so they stop at the last obstacle that one may pass. */

bool travel_route(Traveller *traveller, const View *view, Point target, Points *route)
{
    const TravelGoal goal = {.target = target};
    return plan(traveller, view, goal, OBSTACLE_CREATURE, route).stop == TRAVEL_GOES_ON;
}

bool travel_explore(Traveller *traveller, const View *view, Points *route)
{
    const TravelGoal goal = {.explores = true};
    return plan(traveller, view, goal, OBSTACLE_CREATURE, route).stop == TRAVEL_GOES_ON;
}
