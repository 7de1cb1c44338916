#include "bots/stance.h"

#include "bots/errand.h"
#include "bots/ground.h"
#include "bots/memory.h"
#include "bots/outlook.h"

/* In steps, or in turns of waiting. */
enum {
    LONGEST_PURSUIT = 16,
    LONGEST_DETOUR = 8,
    WAYPOINT = 10,
    NEAR = 6,
    LONGEST_RETREAT = 4,
    LONGEST_RETREAT_TO_CAMP = 12,
    LONGEST_WAIT = 5,
    LONGEST_STANDOFF = 30,
};

static bool is_corridor(const Bot *bot, Point at)
{
    int ways = 0;
    for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
        ways += bitgrid_can_step(&bot->floor.fits, at, direction);
    }
    return ways <= 2 && bitgrid_get(&bot->floor.vacant, at);
}

static bool pull_to_corridor(Bot *bot, int most_steps)
{
    bot->places.count = 0;
    FOR_EACH_CELL (at, rect_grow(body_bounds(&bot->view.hero.body), most_steps)) {
        if (bitgrid_get(&bot->floor.fits, at) && is_corridor(bot, at)) {
            array_push(&bot->places, at);
        }
    }
    return pull_toward(bot, bot->places.items, bot->places.count, GOING_DRY) <= most_steps;
}

/* A corridor makes a pack come one at a time, but leaves no room to dodge. */
static bool faces_pack(const Bot *bot)
{
    int biters = 0;
    FOR_EACH (const CreatureView, foe, &bot->view.creatures) {
        if (foe->def->attacks.count > 0) {
            return false;
        }
        biters += foe->intent == INTENT_HUNTING && foe->damage > 0 && foe->def->moves != GAIT_SWIM &&
                  foe->def->speed != SPEED_FAST &&
                  point_distance(foe->body.at, bot->view.hero.body.at) <= NEAR;
    }
    return biters > 1;
}

static void add_places_to_strike(Bot *bot, Point cell)
{
    const View *view = &bot->view;
    for (ShapeWalk walk = shape_walk(view->hero.body.size.shape, (Point){0, 0}); shape_next(&walk);) {
        for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
            const Point from = point_step(cell, direction);
            const Point at = point_sub(from, walk.cell);
            if (bitgrid_get(&bot->floor.vacant, at) && terrain_allows_blow(view->terrain, from, cell) &&
                !travel_swims_at(view, at)) {
                array_push(&bot->places, at);
            }
        }
    }
}

static void add_quarry(Bot *bot, const CreatureView *foe)
{
    const int before = bot->places.count;
    if (foe->is_armored) {
        add_places_to_strike(bot, foe->weak_cell);
    }
    const bool has_weak_cell_open = bot->places.count > before;
    const Cells cells = body_cells(&foe->body);
    for (int i = 0; i < cells.count && !has_weak_cell_open; i++) {
        if (damage_to(&bot->view, foe, cells.items[i], bot->view.hero.damage) > 0) {
            add_places_to_strike(bot, cells.items[i]);
        }
    }
}

static bool pull_to_quarry(Bot *bot, Foes quarry)
{
    bot->places.count = 0;
    FOR_EACH (const CreatureView, foe, &bot->view.creatures) {
        if ((quarry & foe_bit(&bot->view, foe)) != 0) {
            add_quarry(bot, foe);
        }
    }
    const unsigned going = bot->view.is_swimming ? GOING_WET : GOING_DRY;
    return bot->places.count > 0 &&
           pull_toward(bot, bot->places.items, bot->places.count, going) <= LONGEST_PURSUIT;
}

static Foes choose_quarry(const Bot *bot)
{
    Foes quarry = 0;
    FOR_EACH (const CreatureView, foe, &bot->view.creatures) {
        const bool is_sideshow =
            foe->def->ai == AI_WANDER || foe->def->moves == GAIT_SWIM || is_minion(&bot->view, foe);
        if ((foe->is_great_beast || !is_sideshow) && !is_given_up(bot, foe)) {
            quarry |= foe_bit(&bot->view, foe);
        }
    }
    return quarry;
}

/* Returns the foes in the way, if there is no short way round them. */
static Foes pull_along_errand(Bot *bot)
{
    const View *view = &bot->view;
    const FloorMemory *floor = &bot->floor;
    if (stays_here(bot) == LONGEST_WAIT) {
        errand_abandon(bot);
    }
    const int steps = errand_plan(bot) ? int_min(floor->route.count - floor->steps_taken, WAYPOINT) : 0;
    if (steps == 0) {
        pull_toward(bot, NULL, 0, GOING_DRY);
        return 0;
    }
    const Point *ahead = &floor->route.items[floor->steps_taken];
    unsigned going = view->is_swimming ? GOING_WET : GOING_DRY;
    Foes blockers = 0;
    for (int i = 0; i < steps; i++) {
        const Body hero = hero_at(bot, ahead[i]);
        going |= travel_swims_at(view, ahead[i]) ? GOING_WET : GOING_DRY;
        FOR_EACH (const CreatureView, foe, &view->creatures) {
            const bool blocks =
                !bitgrid_get(&floor->vacant, ahead[i]) && body_distance(&hero, &foe->body) == 0;
            blockers |= blocks ? foe_bit(view, foe) : 0;
        }
    }
    if (pull_toward(bot, &ahead[steps - 1], 1, going) <= steps + LONGEST_DETOUR) {
        return 0;
    }
    if (stays_here(bot) > LONGEST_DETOUR || !pull_to_quarry(bot, blockers)) {
        pull_toward(bot, &ahead[steps - 1], 1, GOING_WET | GOING_THROUGH_FOES);
    }
    return blockers;
}

/* A camper comes out once waiting has got it nowhere, or has got it hurt. */
static bool wants_to_camp(const Bot *bot)
{
    return bot->style->camps && bot->floor.idle_turns < LONGEST_STANDOFF && !bot->floor.is_bloodied;
}

static Foes biters_at_hand(const Bot *bot)
{
    Foes biters = 0;
    FOR_EACH (const CreatureView, foe, &bot->view.creatures) {
        if (foe->damage > 0 && body_distance(&foe->body, &bot->view.hero.body) == 1) {
            biters |= foe_bit(&bot->view, foe);
        }
    }
    return biters;
}

Foes take_stance(Bot *bot)
{
    const Foes all = ~(Foes)0;
    if (!bot->style->explores) {
        return pull_along_errand(bot);
    }
    const Foes quarry = errand_is_urgent(bot) ? 0 : choose_quarry(bot);
    const bool can_wait = quarry != 0 && stays_here(bot) <= LONGEST_WAIT;
    if (can_wait && wants_to_camp(bot) && pull_to_corridor(bot, LONGEST_RETREAT_TO_CAMP)) {
        return is_corridor(bot, bot->view.hero.body.at) ? all : biters_at_hand(bot);
    }
    const bool shelters = can_wait && faces_pack(bot) && pull_to_corridor(bot, LONGEST_RETREAT);
    if (!shelters && !pull_to_quarry(bot, quarry)) {
        pull_along_errand(bot);
    }
    return all;
}
