#include "bots/errand.h"

#include "bots/ground.h"
#include "bots/memory.h"
#include "bots/raid.h"

#include "underfoot/base/hash.h"

enum {
    LONGEST_STAY = 1500,
    LONGEST_TRIP = 200,
    LONGEST_SWIM = 5,
    /* After this many walks that show no way on, the bot jumps into a chasm. */
    LONGEST_SEARCH = 10,
    MOST_SHUNNED = 8,
};

/* The floor with nothing on it that moves. */
static View still_view(const Bot *bot)
{
    View still = bot->view;
    still.creatures.count = still.marks.count = 0;
    /* A hex wears off, and must not do so beyond a crack. */
    if (!bot->floor.trip.is_raid) {
        still.hero.mover.weight = int_max(1, still.hero.mover.weight);
    }
    return still;
}

static bool route_to(Bot *bot, Point target)
{
    const View still = still_view(bot);
    return travel_route(bot->traveller, &still, target, &bot->floor.route);
}

static bool explore(Bot *bot, bool is_choosy)
{
    View still = still_view(bot);
    still.marks.items = bot->floor.shunned.items;
    still.marks.count = is_choosy ? bot->floor.shunned.count : 0;
    still.items.count = bot->style->explores ? still.items.count : 0;
    traveller_keep_dry(bot->traveller, is_choosy);
    const bool found = travel_explore(bot->traveller, &still, &bot->floor.route);
    traveller_keep_dry(bot->traveller, false);
    return found;
}

static bool leave(Bot *bot)
{
    bot->floor.is_leaving = bot->view.knows_goal && route_to(bot, bot->view.goal);
    return bot->floor.is_leaving;
}

void errand_abandon(Bot *bot)
{
    FloorMemory *floor = &bot->floor;
    if (floor->route.count == 0 || floor->is_leaving || floor->shunned.count == MOST_SHUNNED ||
        bot->view.hero.resized_turns > 0) {
        return;
    }
    const Point end = floor->route.items[floor->route.count - 1];
    MarkView place = {.cells = area_around(end)};
    FOR_EACH_CELL (cell,
                   rect_intersection((Rect){end.x - 1, end.y - 1, 3, 3}, terrain_bounds(bot->view.terrain))) {
        area_add(&place.cells, cell);
    }
    array_push(&floor->shunned, place);
    floor->trip = (Trip){0};
    floor->route.count = floor->boldness = 0;
    forget_stays(floor);
}

bool errand_is_urgent(const Bot *bot)
{
    const View *view = &bot->view;
    const bool is_amulet_bare = view->knows_goal && view_sees(view, view->goal) &&
                                terrain_at(view->terrain, view->goal)->ground != GROUND_STAIRS &&
                                view_body_at(view, view->goal) == NULL;
    return is_amulet_bare || view->turn - bot->floor.arrived_at > LONGEST_STAY;
}

static void set_out(Bot *bot, Trip trip)
{
    trip.is_on = true;
    trip.ends_at = bot->view.turn + LONGEST_TRIP;
    bot->floor.trip = trip;
}

static int strokes_on_route(const Bot *bot)
{
    int strokes = 0;
    FOR_EACH (const Point, place, &bot->floor.route) {
        strokes += travel_swims_at(&bot->view, *place);
    }
    return strokes;
}

/* Each is tried only once. */
static bool is_new_prize(FloorMemory *floor, const ItemView *item)
{
    FOR_EACH (const Point, tried, &floor->prizes_tried) {
        if (point_equal(*tried, item->at)) {
            return false;
        }
    }
    array_push(&floor->prizes_tried, item->at);
    return item->def->role != ROLE_AMULET;
}

static bool choose_trip(Bot *bot)
{
    FloorMemory *floor = &bot->floor;
    const bool is_fit = bot->view.hero.health > LOW_HEALTH;
    if (floor->seeks_beast && is_fit) {
        floor->seeks_beast = false;
        if (route_to(bot, floor->beast_at) && strokes_on_route(bot) == 0) {
            set_out(bot, (Trip){.to = floor->beast_at});
            return true;
        }
    }
    FOR_EACH (const ItemView, item, &bot->view.items) {
        Trip trip = {.to = item->at};
        if (is_new_prize(floor, item) &&
            (route_to(bot, item->at) ? is_fit && strokes_on_route(bot) <= LONGEST_SWIM
                                     : raid_plan(bot, item->at, &trip))) {
            set_out(bot, trip);
            return true;
        }
    }
    return false;
}

static bool follow_trip(Bot *bot)
{
    Trip *trip = &bot->floor.trip;
    if (trip->is_on && bot->view.turn < trip->ends_at &&
        ((trip->is_raid && raid_loot(bot)) || route_to(bot, trip->to) || raid_is_at_gap(bot))) {
        return true;
    }
    *trip = (Trip){0};
    return false;
}

/* A walker steps over the edge. One who floats pushes off from a wall above the drop. */
static bool find_drop(const Bot *bot, Point at, Direction *way)
{
    const View *view = &bot->view;
    const bool floats = terrain_at(view->terrain, at)->ground == GROUND_CHASM && view->perks.flight > 0;
    for (*way = NORTH; *way <= WEST; (*way)++) {
        if (terrain_bears(view->terrain, view->hero.mover, view->hero.body.size.shape,
                          point_step(at, *way)) == (floats ? FOOTING_BLOCKED : FOOTING_NONE)) {
            return true;
        }
    }
    return false;
}

/* Walks about, in case what it remembers is out of date, and at last makes for a drop. */
static bool search_for_way(Bot *bot)
{
    FloorMemory *floor = &bot->floor;
    floor->vain_walks += bot->view.hero.resized_turns == 0;
    pull_toward(bot, &bot->view.hero.body.at, 1, GOING_WET | GOING_THROUGH_FOES);
    const int count = dijkstra_flooded_count(floor->pull);
    int index = floor->vain_walks > LONGEST_SEARCH ? 0 : count;
    Direction way = NORTH;
    while (index < count && !find_drop(bot, dijkstra_flooded_cell(floor->pull, index), &way)) {
        index++;
    }
    index = index < count ? index : (int)(hash_int(bot->view.seed, bot->view.turn) % (uint64_t)count);
    set_out(bot, (Trip){.to = dijkstra_flooded_cell(floor->pull, index)});
    return follow_trip(bot);
}

static bool choose_errand(Bot *bot)
{
    const bool is_hurried = !bot->style->explores || errand_is_urgent(bot);
    bot->floor.is_leaving = false;
    if ((is_hurried && leave(bot)) || follow_trip(bot) || explore(bot, true)) {
        return true;
    }
    while (!is_hurried && !bot->view.is_swimming && choose_trip(bot)) {
        if (follow_trip(bot)) {
            return true;
        }
    }
    if (leave(bot) || explore(bot, false)) {
        bot->floor.vain_walks = 0;
        return true;
    }
    return search_for_way(bot);
}

/* What comes into sight changes the plan only near its end, or if it is an item or the way down. */
static bool keeps_to_route(Bot *bot)
{
    FloorMemory *floor = &bot->floor;
    const View *view = &bot->view;
    const Point at = view->hero.body.at;
    if (floor->route.count - floor->steps_taken <= view->sight_range || view->hero.resized_turns > 0 ||
        floor->items_known != view->items.count + view->knows_goal ||
        !point_equal(floor->route.items[floor->steps_taken], at)) {
        return false;
    }
    floor->steps_taken++;
    return bitgrid_can_step(&floor->fits, at, direction_toward(at, floor->route.items[floor->steps_taken]));
}

bool errand_plan(Bot *bot)
{
    FloorMemory *floor = &bot->floor;
    if (keeps_to_route(bot)) {
        return true;
    }
    floor->steps_taken = 0;
    floor->items_known = bot->view.items.count + bot->view.knows_goal;
    if (!choose_errand(bot) || raid_is_at_gap(bot)) {
        floor->route.count = 0;
    }
    return floor->route.count > 0;
}

bool errand_breaks_out(const Bot *bot, Command *command)
{
    *command = (Command){.kind = COMMAND_JUMP};
    return bot->floor.vain_walks > LONGEST_SEARCH &&
           find_drop(bot, bot->view.hero.body.at, &command->direction);
}

Command errand_step(Bot *bot)
{
    const FloorMemory *floor = &bot->floor;
    const bool has_route = errand_plan(bot);
    if (raid_is_at_gap(bot)) {
        return raid_break_in(bot);
    }
    return has_route ? command_move(bot->view.hero.body.at, floor->route.items[floor->steps_taken])
                     : (Command){.kind = COMMAND_WAIT};
}
