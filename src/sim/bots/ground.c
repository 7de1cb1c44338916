#include "bots/ground.h"

/* Takes out of a mask the places at which the hero would cover the cell. */
static void exclude_cell(const Bot *bot, BitGrid *places, Point cell)
{
    for (ShapeWalk walk = shape_walk(bot->view.hero.body.size.shape, (Point){0, 0}); shape_next(&walk);) {
        const Point place = point_sub(cell, walk.cell);
        if (bitgrid_get(places, place)) {
            bitgrid_set(places, place, false);
        }
    }
}

static void exclude_body(const Bot *bot, BitGrid *places, const Body *body)
{
    const Cells cells = body_cells(body);
    FOR_EACH (const Point, cell, &cells) {
        exclude_cell(bot, places, *cell);
    }
}

static void exclude_foes(const Bot *bot, BitGrid *places)
{
    FOR_EACH (const CreatureView, foe, &bot->view.creatures) {
        exclude_body(bot, places, &foe->body);
    }
}

static void exclude_traps(const Bot *bot, BitGrid *places)
{
    const View *view = &bot->view;
    FOR_EACH_CELL (cell, terrain_bounds(view->terrain)) {
        if (terrain_yields_to(terrain_at(view->terrain, cell), view->hero.mover)) {
            exclude_cell(bot, places, cell);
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
        exclude_body(bot, &floor->vacant, &carcass->body);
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
    const bool would_swim = view->hero.mover.gait == GAIT_WALK && view->hero.mover.weight < WEIGHT_WADING &&
                            view->perks.fins == 0;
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
        exclude_cell(bot, &floor->paths, bot->view.goal);
    }
    bitgrid_set(&floor->paths, at, true);
    dijkstra_reset(floor->pull, &floor->paths);
    dijkstra_flood(floor->pull, places, count);
    return dijkstra_distance(floor->pull, at);
}

Slide slide_away(const View *view, const CreatureView *creature, Point from, int force)
{
    const Body core = body_core(creature->body);
    const Direction direction = direction_toward(from, body_nearest_cell(&core, from));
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
