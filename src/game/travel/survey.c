#include "travel/survey.h"

#include "travel/stranding.h"

#include "underfoot/game/travel.h"

/* Against 1 for a step on dry ground. */
enum {
    COST_OF_SWIMMING = 4,
    COST_OF_HACKING = 8,
    COST_OF_OBSTACLE = 30,
};

void survey_free(Survey *survey)
{
    pathfinder_free(survey->finder);
    bitgrid_free(&survey->fits);
    bitgrid_free(&survey->plain);
    bitgrid_free(&survey->safe);
    bitgrid_free(&survey->carrion);
    bitgrid_free(&survey->wanted);
    for (int i = 0; i < OBSTACLE_COUNT; i++) {
        bitgrid_free(&survey->obstacles[i]);
    }
}

static void clear_maps(Survey *survey, int width, int height)
{
    if (survey->fits.width != width || survey->fits.height != height) {
        survey_free(survey);
        survey->finder = pathfinder_create(width, height);
        survey->fits = bitgrid_create(width, height);
        survey->plain = bitgrid_create(width, height);
        survey->safe = bitgrid_create(width, height);
        survey->carrion = bitgrid_create(width, height);
        survey->wanted = bitgrid_create(width, height);
        for (int i = 0; i < OBSTACLE_COUNT; i++) {
            survey->obstacles[i] = bitgrid_create(width, height);
        }
    }
    bitgrid_clear(&survey->carrion);
    bitgrid_clear(&survey->wanted);
    for (int i = 0; i < OBSTACLE_COUNT; i++) {
        bitgrid_clear(&survey->obstacles[i]);
    }
}

static void add_body(BitGrid *grid, const Body *body)
{
    const Cells cells = body_cells(body);
    FOR_EACH (const Point, cell, &cells) {
        bitgrid_set(grid, *cell, true);
    }
}

void survey_want_body(Survey *survey, const Body *body)
{
    add_body(&survey->wanted, body);
}

/* Takes what is costly out of `plain`, and sets the cells of the obstacles. */
static void add_terrain(Survey *survey, const View *view, Point target)
{
    const TerrainMap *map = view->terrain;
    for (int i = 1; i <= content_count(map->content, SECTION_TERRAIN); i++) {
        const TerrainDef *terrain = map->content->terrain_by_index[i];
        if (map->planes[i].words == NULL) {
            continue;
        }
        if (terrain->ground == GROUND_STAIRS || terrain_yields_to(terrain, view->hero.mover)) {
            bitgrid_unite(&survey->obstacles[OBSTACLE_FIXED], &map->planes[i]);
        } else if (terrain_burns(terrain, view->hero.mover)) {
            bitgrid_unite(&survey->obstacles[OBSTACLE_FIRE], &map->planes[i]);
        } else if (terrain->ground == GROUND_WATER) {
            bitgrid_exclude_all(&survey->plain, view->hero.body.size.shape, &map->planes[i]);
        }
    }
    if (terrain_at(map, target)->ground == GROUND_STAIRS) {
        bitgrid_set(&survey->obstacles[OBSTACLE_FIXED], target, false);
    }
}

/* Sets the cells of the obstacles, and the carrion. */
static void add_entities(Survey *survey, const Recall *recall, const View *view, Point target)
{
    FOR_EACH (const ItemView, item, &view->items) {
        if (item->def->role == ROLE_AMULET && !point_equal(item->at, target)) {
            bitgrid_set(&survey->obstacles[OBSTACLE_FIXED], item->at, true);
        }
    }
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        /* A step trades places with a small ally. */
        if (!creature->is_ally || body_is_large(&creature->body)) {
            add_body(&survey->obstacles[OBSTACLE_CREATURE], &creature->body);
        }
    }
    if (recall_is_of(recall, view)) {
        FOR_EACH (const SeenCell, sighting, &recall->sightings) {
            bitgrid_set(&survey->obstacles[OBSTACLE_CREATURE], sighting->cell, true);
        }
    }
    /* A step into one would set it off. */
    FOR_EACH (const CreatureView, prop, &view->props) {
        if (!creature_has(prop->def, TRAIT_OVERHEAD)) {
            add_body(&survey->obstacles[OBSTACLE_FIXED], &prop->body);
        }
    }
    FOR_EACH (const CreatureView, carcass, &view->carcasses) {
        add_body(&survey->carrion, &carcass->body);
    }
    FOR_EACH (const MarkView, mark, &view->marks) {
        for (AreaWalk walk = area_walk(&mark->cells); area_next(&walk);) {
            bitgrid_set(&survey->obstacles[OBSTACLE_MARK], walk.cell, true);
        }
    }
}

/* Turns each obstacle's cells into the places at which the hero would cover one, and takes those out of
 * `plain`. */
static void widen_obstacles(Survey *survey, Shape shape)
{
    BitGrid clear = bitgrid_create(survey->fits.width, survey->fits.height);
    for (int i = OBSTACLE_CREATURE; i < OBSTACLE_COUNT; i++) {
        BitGrid *obstacle = &survey->obstacles[i];
        if (bitgrid_any(obstacle, bitgrid_bounds(obstacle))) {
            bitgrid_copy(&clear, &survey->fits);
            bitgrid_exclude_all(&clear, shape, obstacle);
            bitgrid_copy(obstacle, &survey->fits);
            bitgrid_subtract(obstacle, &clear);
            bitgrid_subtract(&survey->plain, obstacle);
        }
    }
    bitgrid_free(&clear);
}

void survey_draw(Survey *survey, const Recall *recall, const View *view, Point target)
{
    const Shape shape = view->hero.body.size.shape;
    clear_maps(survey, view->terrain->width, view->terrain->height);
    survey->view = view;
    terrain_fit_mask(view->terrain, view->hero.mover, shape, &survey->fits);
    bitgrid_copy(&survey->plain, &survey->fits);
    add_terrain(survey, view, target);
    add_entities(survey, recall, view, target);
    widen_obstacles(survey, shape);
    bitgrid_exclude_all(&survey->plain, shape, &survey->carrion);
    stranding_find_safe(recall, view, &survey->fits, NULL, &survey->safe);
}

void survey_limit_range(Survey *survey, const Recall *recall, int spare_turns)
{
    if (bitgrid_equal(&survey->safe, &survey->fits)) {
        return;
    }
    /* Creatures and marks may be gone by the time of the way back. These will not. */
    const Body *hero = &survey->view->hero.body;
    BitGrid walkable = bitgrid_create(survey->fits.width, survey->fits.height);
    bitgrid_copy(&walkable, &survey->fits);
    bitgrid_subtract(&walkable, &survey->obstacles[OBSTACLE_FIXED]);
    bitgrid_subtract(&walkable, &survey->obstacles[OBSTACLE_FIRE]);
    bitgrid_exclude_all(&walkable, hero->size.shape, &survey->carrion);
    bitgrid_set(&walkable, hero->at, true);

    BitGrid *too_far = &survey->obstacles[OBSTACLE_TOO_FAR];
    if (!stranding_find_too_far(survey->view, &walkable, &survey->safe, spare_turns, too_far)) {
        /* The hero will have to make do with where they are, and must not be led somewhere worse. */
        stranding_find_safe(recall, survey->view, &survey->fits, &hero->at, &survey->safe);
        stranding_find_too_far(survey->view, &walkable, &survey->safe, spare_turns, too_far);
    }
    bitgrid_subtract(&survey->plain, too_far);
    bitgrid_free(&walkable);
}

Obstacle survey_obstacle_at(const Survey *survey, Point at)
{
    Obstacle worst = OBSTACLE_FIXED;
    while (worst != OBSTACLE_NONE && !bitgrid_get(&survey->obstacles[worst], at)) {
        worst--;
    }
    return worst;
}

bool survey_covers(const Survey *survey, const BitGrid *cells, Point at)
{
    for (ShapeWalk walk = shape_walk(survey->view->hero.body.size.shape, at); shape_next(&walk);) {
        if (bitgrid_get(cells, walk.cell)) {
            return true;
        }
    }
    return false;
}

bool survey_strikes(const Survey *survey, const BitGrid *cells, Point at, Direction direction)
{
    const View *view = survey->view;
    for (ShapeWalk walk = shape_walk(view->hero.body.size.shape, at); shape_next(&walk);) {
        const Point struck = point_step(walk.cell, direction);
        if (bitgrid_get(cells, struck) && terrain_allows_blow(view->terrain, walk.cell, struck)) {
            return !view_flounders_at(view, at);
        }
    }
    return false;
}

int survey_step_cost(const void *context, Point from, Direction direction)
{
    const Survey *survey = context;
    const Point to = point_step(from, direction);
    const Obstacle obstacle = survey_obstacle_at(survey, to);
    if (obstacle != OBSTACLE_NONE) {
        return obstacle <= survey->passes ? COST_OF_OBSTACLE : STEP_BLOCKED;
    }
    if (survey_covers(survey, &survey->carrion, to)) {
        return survey_strikes(survey, &survey->carrion, from, direction) ? COST_OF_HACKING : STEP_BLOCKED;
    }
    if (view_flounders_at(survey->view, to)) {
        return survey->keeps_dry ? STEP_BLOCKED : COST_OF_SWIMMING;
    }
    return 1;
}
