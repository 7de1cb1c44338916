#include "play/journey.h"

#include "bindings.h"

enum {
    STEP_MS = 45
};

static Words no_more_to_explore(const Run *run)
{
    const View *view = run_view(run);
    if (view->hero.mover.weight > 1) {
        return words("There is no more within reach at this size. Press %s to end it.",
                     binding_name(run->settings, ACTION_OWN_SIZE).text);
    }
    return view->knows_goal ? words("There is no more to explore. Press %s to go on.",
                                    binding_name(run->settings, ACTION_STAIRS).text)
                            : words("There is no more that you can reach from here.");
}

static Words reason_to_stop(const Run *run, TravelStep step)
{
    switch (step.stop) {
    case TRAVEL_BLOCKED_BY_CREATURE:
        return words("The %s is in the way.", step.blocker->def->label.name);
    case TRAVEL_BLOCKED_BY_MARKS:
        return words("The marks are in the way. Go a step at a time.");
    case TRAVEL_BLOCKED_BY_FIRE:
        return words("No route avoids ground that hurts. Wait, or go a step at a time.");
    case TRAVEL_SHORT_OF_TIME:
        return words("Your size would wear off before you could get back. Go a step at a time, if you dare.");
    case TRAVEL_NO_HEADWAY:
        return words("You are getting no nearer. Go a step at a time.");
    default:
        return run->journey.kind == JOURNEY_EXPLORE ? no_more_to_explore(run)
                                                    : words("You know of no way there.");
    }
}

static void stop(Run *run, TravelStep step)
{
    if (step.stop != TRAVEL_ARRIVED) {
        run_say(run, reason_to_stop(run, step).text);
    }
    run->journey.kind = JOURNEY_NONE;
}

static void take_step(Run *run, Direction direction)
{
    run_step(run, direction);
    if (interrupt_check(&run->interrupt, run_wary_view(run))) {
        run->journey.kind = JOURNEY_NONE;
    }
    if (run->interrupt.news != NULL) {
        run_say(run, words("You see the %s.", run->interrupt.news->name).text);
    }
    run->journey.next_step = run->motion.now + STEP_MS;
}

static TravelStep begin(Run *run, TravelGoal goal)
{
    run->journey = (Journey){.kind = goal.explores ? JOURNEY_EXPLORE : JOURNEY_TRAVEL};
    interrupt_start(&run->interrupt, run_view(run));
    travel_begin(run->traveller, goal);
    return travel_next(run->traveller, run_wary_view(run));
}

/* Ends the journey and says why, if a hunter could get at a hero who stood there. */
static bool stops_for_threat(Run *run, Point at)
{
    const CreatureView *threat = travel_threat(run_view(run), at);
    if (threat != NULL) {
        const char *name = threat->def->label.name;
        const Words reason = run->journey.kind == JOURNEY_EXPLORE
                                 ? words("You cannot explore with the %s so close.", name)
                                 : words("You stop short of the %s.", name);
        run_say(run, reason.text);
        run->journey.kind = JOURNEY_NONE;
    }
    return threat != NULL;
}

/* The step itself may change what the marks set off. */
static bool stops_for_harm(Run *run, Direction direction)
{
    if (run_view(run)->marks.count == 0) {
        return false;
    }
    const Prospect *prospect = run_prospect(run, (Command){.kind = COMMAND_MOVE, .direction = direction});
    const bool is_harmed = outlook_loss(&prospect->forecast.next, run_view(run)->hero.id) > 0;
    if (is_harmed) {
        run_say(run, "The next step would get you hurt. Go a step at a time.");
        run->journey.kind = JOURNEY_NONE;
    }
    return is_harmed;
}

static void follow(Run *run, TravelStep step)
{
    if (step.stop != TRAVEL_GOES_ON) {
        stop(run, step);
    } else if (!stops_for_threat(run, point_step(run_view(run)->hero.body.at, step.direction)) &&
               !stops_for_harm(run, step.direction)) {
        take_step(run, step.direction);
    }
}

/* A ride is decided a step at a time. */
static bool stops_for_ride(Run *run)
{
    const bool is_riding = run_view(run)->mount != 0;
    if (is_riding) {
        run_say(run, "You are riding. Step off the edge first.");
    }
    return is_riding;
}

/* A rider's step toward the cell: across the mount where that gets nearer, and never into what was not
 * pointed at. */
static bool find_ride_step(const View *view, Point target, Direction *direction)
{
    const Point at = view->hero.body.at;
    if (point_distance(at, target) <= 1) {
        *direction = direction_toward(at, target);
        return !point_equal(at, target);
    }
    int least = point_distance_squared(at, target);
    for (Direction way = NORTH; way <= NORTH_WEST; way++) {
        const CreatureView *body = view_body_at(view, point_step(at, way));
        const int distance = point_distance_squared(point_step(at, way), target);
        if (body != NULL && body->id == view->mount && distance < least) {
            least = distance;
            *direction = way;
        }
    }
    return least < point_distance_squared(at, target);
}

void journey_explore(Run *run)
{
    if (stops_for_ride(run)) {
        return;
    }
    const TravelStep step = begin(run, (TravelGoal){.explores = true});
    if (!stops_for_threat(run, run_view(run)->hero.body.at)) {
        follow(run, step);
    }
}

void journey_to_stairs(Run *run)
{
    const View *view = run_view(run);
    if (stops_for_ride(run)) {
        return;
    }
    if (view->knows_goal) {
        journey_to(run, view->goal);
    } else {
        const bool is_last = content_ends_at(view->terrain->content, view->depth);
        run_say(run, is_last ? "You have not found the amulet yet." : "You have not found the stairs yet.");
    }
}

/* No route leads through a prop, so a far one stands for the place beside it that is soonest reached. */
static Point stop_short_of_prop(Run *run, Point target)
{
    const View *view = run_wary_view(run);
    const CreatureView *prop = view_body_at(view, target);
    if (prop == NULL || !prop->def->is_prop || body_distance(&prop->body, &view->hero.body) <= 1) {
        return target;
    }
    Point best = target;
    int least = 0;
    for (Direction side = NORTH; side <= NORTH_WEST; side++) {
        const Point cell = point_step(target, side);
        const bool is_free = view_body_at(view, cell) == NULL &&
                             view_stair_near(view, rect_around(cell, 0), 0) == NULL &&
                             !(view->knows_goal && point_equal(cell, view->goal));
        if (is_free && travel_route(run->traveller, view, cell, &run->route) &&
            (least == 0 || run->route.count < least)) {
            least = run->route.count;
            best = cell;
        }
    }
    return best;
}

/* Up to three steps would put a large hero on a cell beside it. The one that points there is meant. */
static bool find_large_step(Run *run, Point target, Direction *direction)
{
    const Body *hero = &run_view(run)->hero.body;
    const Point nearest = body_nearest_cell(hero, target);
    if (!body_is_large(hero) || point_distance(nearest, target) != 1) {
        return false;
    }
    *direction = direction_toward(nearest, target);
    return run_prospect(run, (Command){.kind = COMMAND_MOVE, .direction = *direction})->forecast.takes_turn;
}

/* The first step is the player's own choice: past a hunter or, if it is the only one, even into marks or over
 * an edge. */
void journey_to(Run *run, Point target)
{
    Direction across = NORTH;
    if (run_view(run)->mount != 0 ? find_ride_step(run_view(run), target, &across)
                                  : find_large_step(run, target, &across)) {
        run_step(run, across);
        return;
    }
    if (stops_for_ride(run)) {
        return;
    }
    const TravelStep step = begin(run, (TravelGoal){.target = stop_short_of_prop(run, target)});
    const Point nearest = body_nearest_cell(&run_view(run)->hero.body, target);
    if (step.stop == TRAVEL_GOES_ON) {
        take_step(run, step.direction);
    } else if (point_distance(nearest, target) == 1) {
        run->journey.kind = JOURNEY_NONE;
        run_step(run, direction_toward(nearest, target));
    } else {
        stop(run, step);
    }
}

bool journey_is_one_step(Run *run, Point target, Direction *direction)
{
    const Body *hero = &run_view(run)->hero.body;
    if (run_view(run)->mount != 0) {
        return find_ride_step(run_view(run), target, direction);
    }
    if (find_large_step(run, target, direction)) {
        return true;
    }
    if (travel_route(run->traveller, run_wary_view(run), target, &run->route) && run->route.count > 0) {
        *direction = direction_toward(hero->at, run->route.items[0]);
        return run->route.count == 1;
    }
    const Point nearest = body_nearest_cell(hero, target);
    if (point_distance(nearest, target) != 1) {
        return false;
    }
    *direction = direction_toward(nearest, target);
    return true;
}

void journey_continue(Run *run)
{
    if (run->journey.kind != JOURNEY_NONE && run->motion.now >= run->journey.next_step &&
        !motion_is_behind(&run->motion)) {
        follow(run, travel_next(run->traveller, run_wary_view(run)));
    }
}
