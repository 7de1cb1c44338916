#include "bots/ground.h"

#include "underfoot/game/force.h"

static void exclude_foes(const Bot *bot, BitGrid *places)
{
    FOR_EACH (const CreatureView, foe, &bot->view.creatures) {
        body_exclude(places, bot->view.hero.body.size.shape, &foe->body);
    }
}

static void exclude_traps(const Bot *bot, BitGrid *places)
{
    const View *view = &bot->view;
    FOR_EACH_CELL (cell, terrain_bounds(view->terrain)) {
        if (terrain_yields_to(terrain_at(view->terrain, cell), view->hero.mover)) {
            bitgrid_exclude(places, bot->view.hero.body.size.shape, cell);
        }
    }
}

void ground_survey(Bot *bot)
{
    const View *view = &bot->view;
    FloorMemory *floor = &bot->floor;
    terrain_fit_mask(view->terrain, view->hero.mover, view->hero.body.size.shape, &floor->fits);
    if (view->hero.mover.weight > 1) {
        exclude_traps(bot, &floor->fits);
    }
    bitgrid_copy(&floor->vacant, &floor->fits);
    exclude_foes(bot, &floor->vacant);
    FOR_EACH (const CreatureView, carcass, &view->carcasses) {
        body_exclude(&floor->vacant, bot->view.hero.body.size.shape, &carcass->body);
    }
}

bool is_goal_at(const Bot *bot, Point at)
{
    const Body hero = hero_at(bot, at);
    return bot->view.knows_goal && body_covers(&hero, bot->view.goal);
}

static void exclude_swimming(const Bot *bot, BitGrid *places)
{
    const View *view = &bot->view;
    const BitGrid *water = &view->terrain->planes[view->terrain->content->water->index];
    const bool would_swim = mover_is_low(view->hero.mover) && view->perks.fins == 0;
    if (water->words != NULL && would_swim) {
        bitgrid_subtract(places, water);
    }
}

int pull_toward(Bot *bot, const Point *places, int count, unsigned going)
{
    FloorMemory *floor = &bot->floor;
    const Point at = bot->view.hero.body.at;
    bitgrid_copy(&floor->paths, &floor->fits);
    if ((going & GOING_WET) == 0) {
        exclude_swimming(bot, &floor->paths);
    }
    if ((going & GOING_THROUGH_FOES) == 0) {
        exclude_foes(bot, &floor->paths);
    }
    if (bot->view.knows_goal && !floor->is_leaving) {
        bitgrid_exclude(&floor->paths, bot->view.hero.body.size.shape, bot->view.goal);
    }
    bitgrid_set(&floor->paths, at, true);
    dijkstra_reset(floor->pull, &floor->paths);
    dijkstra_flood(floor->pull, places, count);
    return dijkstra_distance(floor->pull, at);
}

Slide slide_away(const View *view, const CreatureView *creature, const Body *from, int force)
{
    const Body core = body_core(creature->body);
    const Direction direction = push_direction(from, &core);
    Slide slide = {0};
    for (Point at = core.at; slide.steps < force && !slide.falls; slide.steps++) {
        at = point_step(at, direction);
        const Footing footing = terrain_bears(view->terrain, creature->mover, core.size.shape, at);
        const CreatureView *other = view_body_at(view, at);
        if (footing == FOOTING_BLOCKED || (other != NULL && other->id != creature->id)) {
            break;
        }
        slide.falls = footing == FOOTING_NONE;
    }
    return slide;
}
