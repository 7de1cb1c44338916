#include "play/journey.h"

#include "bindings.h"

enum {
    STEP_MS = 45
};

static bool plan(Run *run)
{
    const bool found = run->journey.kind == JOURNEY_EXPLORE
                           ? travel_explore(run->traveller, run_view(run), &run->route)
                           : travel_route(run->traveller, run_view(run), run->journey.target, &run->route);
    return found && run->route.count > 0;
}

static void take_step(Run *run)
{
    const Point next = run->route.items[0];
    const View *before = run_view(run);
    const bool is_last = run->journey.kind == JOURNEY_TRAVEL && run->route.count == 1;
    const bool is_blow = is_last && view_body_at(before, run->journey.target) != NULL;
    run_step(run, direction_toward(before->hero.body.at, next));
    const View *after = run_view(run);
    if (is_blow || (is_last && point_equal(after->hero.body.at, next)) ||
        interrupt_check(&run->interrupt, after)) {
        run->journey.kind = JOURNEY_NONE;
    }
    if (run->interrupt.news != NULL) {
        run_say(run, words("You see the %s.", run->interrupt.news->name).text);
    }
    run->journey.next_step = run->motion.now + STEP_MS;
}

static bool start(Run *run, JourneyKind kind, Point target)
{
    run->journey = (Journey){.kind = kind, .target = target};
    if (!plan(run)) {
        run->journey.kind = JOURNEY_NONE;
        return false;
    }
    interrupt_start(&run->interrupt, run_view(run));
    take_step(run);
    return true;
}

/* Says so if there is a reason not to wander off. */
static bool is_pressed(Run *run)
{
    const CreatureView *threat = view_close_threat(run_view(run));
    if (threat != NULL) {
        run_say(run, words("You cannot explore with the %s so close.", threat->def->label.name).text);
    }
    return threat != NULL;
}

static bool sees_burning(const View *view)
{
    FOR_EACH_CELL (cell, view->sight->bounds) {
        if (view_sees(view, cell) && terrain_burns(terrain_at(view->terrain, cell), view->hero.mover)) {
            return true;
        }
    }
    return false;
}

/* Why a route may be lacking for now, or NULL. */
static const char *passing_obstacle(const View *view)
{
    if (view->marks.count > 0) {
        return "No route avoids the marks. Go a step at a time.";
    }
    return sees_burning(view) ? "No route avoids burning ground. Wait, or go a step at a time." : NULL;
}

static void say_explored(Run *run)
{
    const KeyName key = binding_name(run->settings, ACTION_STAIRS);
    const View *view = run_view(run);
    if (passing_obstacle(view) != NULL) {
        run_say(run, passing_obstacle(view));
    } else if (view->hero.mover.weight > 1) {
        run_say(run, words("There is no more within reach at this size. Press %s to end it.",
                           binding_name(run->settings, ACTION_OWN_SIZE).text)
                         .text);
    } else if (view->knows_goal) {
        run_say(run, words("There is no more to explore. Press %s to go on.", key.text).text);
    } else {
        run_say(run, "There is no more that you can reach from here.");
    }
}

void journey_explore(Run *run)
{
    if (!is_pressed(run) && !start(run, JOURNEY_EXPLORE, (Point){0})) {
        say_explored(run);
    }
}

void journey_to_stairs(Run *run)
{
    const View *view = run_view(run);
    if (view->knows_goal) {
        journey_to(run, view->goal);
    } else {
        const bool is_last = content_ends_at(view->terrain->content, view->depth);
        run_say(run, is_last ? "You have not found the amulet yet." : "You have not found the stairs yet.");
    }
}

void journey_to(Run *run, Point target)
{
    if (start(run, JOURNEY_TRAVEL, target)) {
        return;
    }
    /* One step is the player's own choice, even into marks or over an edge. */
    const Point nearest = body_nearest_cell(&run_view(run)->hero.body, target);
    if (point_distance(nearest, target) == 1) {
        run_step(run, direction_toward(nearest, target));
    } else {
        const char *obstacle = passing_obstacle(run_view(run));
        run_say(run, obstacle != NULL ? obstacle : "You know of no way there.");
    }
}

void journey_continue(Run *run)
{
    Journey *journey = &run->journey;
    if (journey->kind == JOURNEY_NONE || run->motion.now < journey->next_step) {
        return;
    }
    if (plan(run)) {
        take_step(run);
        return;
    }
    if (journey->kind == JOURNEY_EXPLORE) {
        say_explored(run);
    }
    journey->kind = JOURNEY_NONE;
}
