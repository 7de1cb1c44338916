/* A journey, a step at a time. On a floor that holds still, each step shortens the route or makes headway.
 * Creatures that move can lead it round in circles, so it also ends on coming back to one place too often
 * with no headway made. */
#include "travel/search.h"

enum {
    /* There, back past it on finding the way shut, and past it again when that has changed. */
    MOST_VISITS = 3
};

static Headway headway_of(const View *view)
{
    Headway headway = {.known_cells = terrain_count_known(view->terrain), .items = view->items.count};
    FOR_EACH (const CreatureView, carcass, &view->carcasses) {
        headway.carcass_health += carcass->health;
    }
    return headway;
}

/* Notes where the hero is, and returns how often that has been so since the latest headway. */
static int count_visit(JourneyProgress *progress, const View *view)
{
    const Headway now = headway_of(view);
    const Headway before = progress->headway;
    if (now.known_cells > before.known_cells || now.items < before.items ||
        now.carcass_health < before.carcass_health) {
        progress->trail.count = 0;
    }
    progress->headway = now;
    array_push(&progress->trail, view->hero.body.at);
    int visits = 0;
    FOR_EACH (const Point, place, &progress->trail) {
        visits += point_equal(*place, view->hero.body.at);
    }
    return visits;
}

static bool has_ended(const JourneyProgress *progress, const View *view)
{
    const bool is_there = !progress->goal.explores && body_covers(&view->hero.body, progress->goal.target);
    return is_there || progress->is_done || view->depth != progress->depth ||
           view->state != STATE_AWAITING_INPUT;
}

void travel_begin(Traveller *traveller, TravelGoal goal)
{
    JourneyProgress *progress = &traveller->progress;
    progress->goal = goal;
    progress->is_done = false;
    progress->trail.count = 0;
}

TravelStep travel_next(Traveller *traveller, const View *view)
{
    JourneyProgress *progress = &traveller->progress;
    const TravelGoal goal = progress->goal;
    traveller_observe(traveller, view);
    if (progress->trail.count > 0 && has_ended(progress, view)) {
        return (TravelStep){.stop = TRAVEL_ARRIVED};
    }
    progress->depth = view->depth;
    if (count_visit(progress, view) > MOST_VISITS) {
        return (TravelStep){.stop = TRAVEL_NO_HEADWAY};
    }
    const TravelStep step = search_route(traveller, view, goal, &progress->route);
    /* A journey to a body ends with one blow. */
    progress->is_done =
        !goal.explores && progress->route.count == 1 && view_body_at(view, goal.target) != NULL;
    return step;
}
