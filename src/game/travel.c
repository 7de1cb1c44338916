#include "underfoot/game/travel.h"

#include "underfoot/game/force.h"
#include "underfoot/grid/astar.h"

/* Against 1 for a step on dry ground. */
enum {
    COST_OF_SWIMMING = 4,
    COST_OF_HACKING = 8,
};

struct Traveller {
    Pathfinder *finder;
    BitGrid fits;    /* places */
    BitGrid plain;   /* those of them at which step_cost would only say 1 */
    BitGrid barred;  /* cells that no part of the hero may enter */
    BitGrid carrion; /* cells of carcasses */
    BitGrid wanted;  /* cells that the trip is to cover or to strike */
    const View *view;
    bool keeps_dry;
};

Traveller *traveller_create(void)
{
    return NEW(Traveller, 1);
}

static void free_maps(Traveller *traveller)
{
    pathfinder_free(traveller->finder);
    bitgrid_free(&traveller->fits);
    bitgrid_free(&traveller->plain);
    bitgrid_free(&traveller->barred);
    bitgrid_free(&traveller->carrion);
    bitgrid_free(&traveller->wanted);
}

void traveller_free(Traveller *traveller)
{
    if (traveller != NULL) {
        free_maps(traveller);
        free(traveller);
    }
}

void traveller_keep_dry(Traveller *traveller, bool keeps_dry)
{
    traveller->keeps_dry = keeps_dry;
}

static void clear_maps(Traveller *traveller, int width, int height)
{
    if (traveller->fits.width == width && traveller->fits.height == height) {
        bitgrid_clear(&traveller->barred);
        bitgrid_clear(&traveller->carrion);
        bitgrid_clear(&traveller->wanted);
        return;
    }
    free_maps(traveller);
    traveller->finder = pathfinder_create(width, height);
    traveller->fits = bitgrid_create(width, height);
    traveller->plain = bitgrid_create(width, height);
    traveller->barred = bitgrid_create(width, height);
    traveller->carrion = bitgrid_create(width, height);
    traveller->wanted = bitgrid_create(width, height);
}

static void add_body(BitGrid *grid, const Body *body)
{
    const Cells cells = body_cells(body);
    FOR_EACH (const Point, cell, &cells) {
        bitgrid_set(grid, *cell, true);
    }
}

static void bar_terrain(Traveller *traveller, const View *view, Point target)
{
    const TerrainMap *map = view->terrain;
    for (int i = 1; i <= content_count(map->content, SECTION_TERRAIN); i++) {
        const TerrainDef *terrain = map->content->terrain_by_index[i];
        if (map->planes[i].words != NULL &&
            (terrain->ground == GROUND_STAIRS || terrain_yields_to(terrain, view->hero.mover) ||
             terrain_burns(terrain, view->hero.mover))) {
            bitgrid_unite(&traveller->barred, &map->planes[i]);
        }
    }
    if (terrain_at(map, target)->ground == GROUND_STAIRS) {
        bitgrid_set(&traveller->barred, target, false);
    }
}

static void find_plain(Traveller *traveller, const View *view)
{
    const TerrainMap *map = view->terrain;
    BitGrid costly = bitgrid_create(map->width, map->height);
    bitgrid_unite(&costly, &traveller->barred);
    bitgrid_unite(&costly, &traveller->carrion);
    for (int i = 1; i <= content_count(map->content, SECTION_TERRAIN); i++) {
        if (map->planes[i].words != NULL && map->content->terrain_by_index[i]->ground == GROUND_WATER) {
            bitgrid_unite(&costly, &map->planes[i]);
        }
    }
    bitgrid_copy(&traveller->plain, &traveller->fits);
    bitgrid_exclude_all(&traveller->plain, view->hero.body.size.shape, &costly);
    bitgrid_free(&costly);
}

/* Draws the maps for a trip, on which only `target` may end the floor or the run. */
static void survey(Traveller *traveller, const View *view, Point target)
{
    clear_maps(traveller, view->terrain->width, view->terrain->height);
    traveller->view = view;
    terrain_fit_mask(view->terrain, view->hero.mover, view->hero.body.size.shape, &traveller->fits);
    bar_terrain(traveller, view, target);
    FOR_EACH (const ItemView, item, &view->items) {
        if (item->def->role == ROLE_AMULET && !point_equal(item->at, target)) {
            bitgrid_set(&traveller->barred, item->at, true);
        }
    }
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        add_body(&traveller->barred, &creature->body);
    }
    FOR_EACH (const CreatureView, carcass, &view->carcasses) {
        add_body(&traveller->carrion, &carcass->body);
    }
    FOR_EACH (const MarkView, mark, &view->marks) {
        for (AreaWalk walk = area_walk(&mark->cells); area_next(&walk);) {
            bitgrid_set(&traveller->barred, walk.cell, true);
        }
    }
    find_plain(traveller, view);
}

static bool hero_meets(const Traveller *traveller, const BitGrid *cells, Point at)
{
    for (ShapeWalk walk = shape_walk(traveller->view->hero.body.size.shape, at); shape_next(&walk);) {
        if (bitgrid_get(cells, walk.cell)) {
            return true;
        }
    }
    return false;
}

bool travel_swims_at(const View *view, Point at)
{
    return hero_flounders(view->terrain, &view->perks, view->hero.mover, view->hero.body.size.shape, at);
}

static bool blow_meets(const Traveller *traveller, const BitGrid *cells, Point at, Direction direction)
{
    const View *view = traveller->view;
    for (ShapeWalk walk = shape_walk(view->hero.body.size.shape, at); shape_next(&walk);) {
        const Point struck = point_step(walk.cell, direction);
        if (bitgrid_get(cells, struck) && terrain_allows_blow(view->terrain, walk.cell, struck)) {
            return !travel_swims_at(view, at);
        }
    }
    return false;
}

static int step_cost(const void *context, Point from, Direction direction)
{
    const Traveller *traveller = context;
    const Point to = point_step(from, direction);
    if (hero_meets(traveller, &traveller->barred, to)) {
        return STEP_BLOCKED;
    }
    if (hero_meets(traveller, &traveller->carrion, to)) {
        return blow_meets(traveller, &traveller->carrion, from, direction) ? COST_OF_HACKING : STEP_BLOCKED;
    }
    if (travel_swims_at(traveller->view, to)) {
        return traveller->keeps_dry ? STEP_BLOCKED : COST_OF_SWIMMING;
    }
    return 1;
}

typedef bool Arrives(const void *context, Point at);

static bool covers_wanted(const void *context, Point at)
{
    const Traveller *traveller = context;
    return hero_meets(traveller, &traveller->wanted, at);
}

static bool strikes_wanted(const void *context, Point at)
{
    const Traveller *traveller = context;
    for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
        if (blow_meets(traveller, &traveller->wanted, at, direction)) {
            return true;
        }
    }
    return false;
}

static bool finds_something(const void *context, Point at)
{
    const Traveller *traveller = context;
    const View *view = traveller->view;
    for (ShapeWalk walk = shape_walk(view->hero.body.size.shape, at); shape_next(&walk);) {
        for (Direction side = NORTH; side <= WEST; side++) {
            const Point beside = point_step(walk.cell, side);
            if (!terrain_is_known(view->terrain, beside) &&
                rect_contains(terrain_bounds(view->terrain), beside)) {
                return !point_equal(at, view->hero.body.at);
            }
        }
    }
    return covers_wanted(traveller, at);
}

/* Spares a search of the whole floor for what is plainly out of reach. */
static bool has_arrival(const Traveller *traveller, Rect places, Arrives *arrives)
{
    FOR_EACH_CELL (at, places) {
        if (bitgrid_get(&traveller->fits, at) && arrives(traveller, at)) {
            return true;
        }
    }
    return false;
}

static bool search(const Traveller *traveller, Rect places, Arrives *arrives, Points *route)
{
    const PathRequest request = {.fits = &traveller->fits,
                                 .plain = &traveller->plain,
                                 .start = traveller->view->hero.body.at,
                                 .goal = places,
                                 .is_goal = arrives,
                                 .step_cost = step_cost,
                                 .context = traveller};
    return path_find(traveller->finder, &request, route) >= 0;
}

/* To a place from which the hero's bounding box overlaps `cells`. */
static bool search_near(const Traveller *traveller, Rect cells, Arrives *arrives, Points *route)
{
    const Shape shape = traveller->view->hero.body.size.shape;
    const Rect places = {cells.x - shape.width + 1, cells.y - shape.height + 1, cells.width + shape.width - 1,
                         cells.height + shape.height - 1};
    return has_arrival(traveller, places, arrives) && search(traveller, places, arrives, route);
}

/* Of the blows that land, the one nearest to the target. */
static void add_blow(const Traveller *traveller, Point target, Points *route)
{
    Body hero = traveller->view->hero.body;
    const Point at = route->count > 0 ? route->items[route->count - 1] : hero.at;
    Point best = at;
    int least = INT32_MAX;
    for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
        hero.at = point_step(at, direction);
        const int miss = point_distance_squared(body_nearest_cell(&hero, target), target);
        if (miss < least && blow_meets(traveller, &traveller->wanted, at, direction)) {
            best = hero.at;
            least = miss;
        }
    }
    array_push(route, best);
}

static bool route_to_blow(Traveller *traveller, const CreatureView *creature, Point target, Points *route)
{
    const Rect around = rect_grow(body_bounds(&creature->body), 1);
    const bool aims_at_weak_cell = creature->is_armored && point_equal(target, creature->weak_cell);
    if (!aims_at_weak_cell || !search_near(traveller, around, strikes_wanted, route)) {
        add_body(&traveller->wanted, &creature->body);
        if (!search_near(traveller, around, strikes_wanted, route)) {
            return false;
        }
    }
    add_blow(traveller, target, route);
    return true;
}

bool travel_route(Traveller *traveller, const View *view, Point target, Points *route)
{
    route->count = 0;
    const CreatureView *body = view_body_at(view, target);
    if (body == &view->hero || !rect_contains(terrain_bounds(view->terrain), target)) {
        return false;
    }
    survey(traveller, view, target);
    bitgrid_set(&traveller->wanted, target, true);
    if (body != NULL && !bitgrid_get(&traveller->carrion, target)) {
        return route_to_blow(traveller, body, target, route);
    }
    return !bitgrid_get(&traveller->barred, target) &&
           search_near(traveller, (Rect){target.x, target.y, 1, 1}, covers_wanted, route);
}

bool travel_explore(Traveller *traveller, const View *view, Points *route)
{
    survey(traveller, view, (Point){-1, -1});
    FOR_EACH (const ItemView, item, &view->items) {
        bitgrid_set(&traveller->wanted, item->at, true);
    }
    return search(traveller, terrain_bounds(view->terrain), finds_something, route) && route->count > 0;
}
