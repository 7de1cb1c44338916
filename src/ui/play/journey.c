/* Exploring and travelling, a step at a time. The route is planned afresh for each step. */
#include "state.h"

enum {
    STEP_MS = 45
};

static bool plan(Ui *ui)
{
    Run *run = &ui->run;
    const bool found = run->journey.kind == JOURNEY_EXPLORE
                           ? travel_explore(run->traveller, run_view(ui), &run->route)
                           : travel_route(run->traveller, run_view(ui), run->journey.target, &run->route);
    return found && run->route.count > 0;
}

static void take_step(Ui *ui)
{
    Run *run = &ui->run;
    const Point next = run->route.items[0];
    const View *before = run_view(ui);
    const bool is_last = run->journey.kind == JOURNEY_TRAVEL && run->route.count == 1;
    const bool is_blow = is_last && view_body_at(before, run->journey.target) != NULL;
    run_step(ui, direction_toward(before->hero.body.at, next));
    const View *after = run_view(ui);
    if (is_blow || (is_last && point_equal(after->hero.body.at, next)) ||
        vigil_is_alarmed(&run->vigil, after)) {
        run->journey.kind = JOURNEY_NONE;
    }
    if (run->vigil.news != NULL) {
        run_say(ui, words("You see the %s.", run->vigil.news->name).text);
    }
    run->journey.next_step = run->motion.now + STEP_MS;
}

static bool start(Ui *ui, JourneyKind kind, Point target)
{
    ui->run.journey = (Journey){.kind = kind, .target = target};
    if (!plan(ui)) {
        ui->run.journey.kind = JOURNEY_NONE;
        return false;
    }
    vigil_start(&ui->run.vigil, run_view(ui));
    take_step(ui);
    return true;
}

/* Says so if there is a reason not to wander off. */
static bool is_pressed(Ui *ui)
{
    const CreatureView *threat = view_close_threat(run_view(ui));
    if (threat != NULL) {
        run_say(ui, words("Not with the %s so close.", threat->def->label.name).text);
    }
    return threat != NULL;
}

static void say_explored(Ui *ui)
{
    const KeyName key = binding_name(ui->setup.settings, ACTION_STAIRS);
    const View *view = run_view(ui);
    if (view->marks.count > 0) {
        run_say(ui, "Marked cells bar the way.");
    } else if (view->hero.mover.weight > 1) {
        run_say(ui, words("There is no more within reach at this size. Press %s to end it.",
                          binding_name(ui->setup.settings, ACTION_OWN_SIZE).text)
                        .text);
    } else if (view->knows_goal) {
        run_say(ui, words("There is no more to explore. Press %s to go on.", key.text).text);
    } else {
        run_say(ui, "There is no more that you can reach from here.");
    }
}

void journey_explore(Ui *ui)
{
    if (!is_pressed(ui) && !start(ui, JOURNEY_EXPLORE, (Point){0})) {
        say_explored(ui);
    }
}

void journey_to_stairs(Ui *ui)
{
    const View *view = run_view(ui);
    if (view->knows_goal) {
        journey_to(ui, view->goal);
    } else {
        const bool is_last = content_ends_at(ui->setup.content, view->depth);
        run_say(ui, is_last ? "You have not found the amulet yet." : "You have not found the stairs yet.");
    }
}

void journey_to(Ui *ui, Point target)
{
    if (start(ui, JOURNEY_TRAVEL, target)) {
        return;
    }
    /* One step is the player's own choice, even into marks or over a brink. */
    const Point nearest = body_nearest_cell(&run_view(ui)->hero.body, target);
    if (point_distance(nearest, target) == 1) {
        run_step(ui, direction_toward(nearest, target));
    } else {
        run_say(ui, run_view(ui)->marks.count > 0 ? "No route avoids the marks. Go a step at a time."
                                                  : "You know of no way there.");
    }
}

void journey_continue(Ui *ui)
{
    Journey *journey = &ui->run.journey;
    if (journey->kind == JOURNEY_NONE || ui->run.motion.now < journey->next_step) {
        return;
    }
    if (plan(ui)) {
        take_step(ui);
        return;
    }
    if (journey->kind == JOURNEY_EXPLORE) {
        say_explored(ui);
    }
    journey->kind = JOURNEY_NONE;
}
