#include "rules/route.h"

#include "rules/push.h"
#include "rules/sides.h"
#include "rules/terrain.h"

/* In turns. */
enum {
    COST_OF_DIGGING = 2,
    COST_OF_A_CROWD = 6,
    COST_OF_A_TRAP = 30,
    /* Keeps a search small on a large map. From farther off, monsters follow the shared maps. */
    DEAREST_ROUTE = 80,
};

typedef struct RouteSearch {
    const RouteRequest *route;
    BitGrid walkable; /* where the body fits with no digging */
} RouteSearch;

RouteRequest route_request_of(const Game *game, Entity monster)
{
    return (RouteRequest){.game = game,
                          .placement = placement_of(game, monster),
                          .target = body_core(body_of(game, target_of(game, monster))),
                          .digs = can_smash(game, monster),
                          .is_wary = has_trait(game, monster, TRAIT_WARY),
                          .is_chain = is_chain(game, monster),
                          .crushes = def_of(game, monster)->crush > 0};
}

static int crowd_cost(const RouteRequest *route, Point at)
{
    const Game *game = route->game;
    int cost = 1;
    for (ShapeWalk walk = shape_walk(route->placement.size.shape, at); shape_next(&walk);) {
        const Entity other = occupant_at(game, walk.cell);
        if (other == NO_ENTITY || (other == route->placement.self && !route->is_chain)) {
            continue;
        }
        const bool gives_way =
            ecs_has(game->world, other, ChasingPlayer) || ecs_has(game->world, other, Inert);
        const bool is_light = route->crushes && outweighs(game, route->placement.mover.weight, other);
        if (other == target_of(game, route->placement.self) || other == game->hero ||
            other == route->placement.self || !(gives_way || is_light)) {
            return STEP_BLOCKED;
        }
        cost = int_max(cost, is_light ? 2 : COST_OF_A_CROWD);
    }
    return cost;
}

static int step_cost(const void *context, Point from, Direction direction)
{
    const RouteSearch *search = context;
    const RouteRequest *route = search->route;
    const Point to = point_step(from, direction);
    int cost = route->is_chain && direction_is_diagonal(direction) ? STEP_BLOCKED : crowd_cost(route, to);
    if (cost == STEP_BLOCKED) {
        return STEP_BLOCKED;
    }
    if (route->digs && !bitgrid_can_step(&search->walkable, from, direction)) {
        if (direction_is_diagonal(direction) || cells_to_smash(route->game, &route->placement, to) < 0) {
            return STEP_BLOCKED;
        }
        cost += COST_OF_DIGGING - 1;
    }
    return cost + (route->is_wary && would_yield(route->game, &route->placement, to) ? COST_OF_A_TRAP : 0);
}

static void exclude_rows(BitGrid *plain, Shape shape, const BitGrid *cells, Rect reach)
{
    const BitGrid rows = bitgrid_rows(cells, reach);
    bitgrid_exclude_all(plain, shape, &rows);
}

/* Where step_cost would only say 1. Rows out of reach are left as they are, so a large floor costs little. */
static void find_plain(const RouteSearch *search, Point start, BitGrid *plain)
{
    const RouteRequest *route = search->route;
    const Floor *floor = &route->game->floor;
    const Shape shape = route->placement.size.shape;
    const Rect reach = rect_grow(shape_bounds(shape, start), DEAREST_ROUTE + 1);
    BitGrid rows = bitgrid_rows(plain, reach);
    if (route->is_chain) {
        bitgrid_clear(&rows);
        return;
    }
    const BitGrid walkable = bitgrid_rows(&search->walkable, reach);
    bitgrid_copy(&rows, &walkable);
    exclude_rows(&rows, shape, &floor->occupied, reach);
    const Content *content = route->game->content;
    for (int i = 1; route->is_wary && i <= content_count(content, SECTION_TERRAIN); i++) {
        const BitGrid *plane = &floor->level->terrain.planes[i];
        if (plane->words != NULL && terrain_yields_to(content->terrain_by_index[i], route->placement.mover)) {
            exclude_rows(&rows, shape, plane, reach);
        }
    }
}

static bool arrives_at(const RouteRequest *route, Point at)
{
    return route->arrives == NULL || route->arrives(route, at);
}

static bool is_goal(const void *context, Point at)
{
    return arrives_at(((const RouteSearch *)context)->route, at);
}

bool follow_route(Game *game, const RouteRequest *route)
{
    Scratch *scratch = game->floor.scratch;
    const Entity monster = route->placement.self;
    const Point start = body_of(game, monster).at;
    const int distance = rect_distance(route->goal, start);
    if (distance > DEAREST_ROUTE || (distance == 0 && arrives_at(route, start))) {
        return false;
    }
    Mover mover = route->placement.mover;
    const RouteSearch search = {route, level_fits(game->floor.level, mover, route->placement.size.shape)};
    mover.digs = route->digs;
    const BitGrid fits = level_fits(game->floor.level, mover, route->placement.size.shape);
    find_plain(&search, start, &scratch->plain);
    const PathRequest request = {.fits = &fits,
                                 .plain = &scratch->plain,
                                 .start = start,
                                 .goal = route->goal,
                                 .is_goal = is_goal,
                                 .step_cost = step_cost,
                                 .context = &search,
                                 .max_cost = DEAREST_ROUTE,
                                 .is_backward = route->ends_in_crowd};
    if (path_find(scratch->pathfinder, &request, &scratch->points) <= 0) {
        return false;
    }
    ecs_defer_set(game->world, monster, WantsToMove,
                  .steps = {direction_toward(start, scratch->points.items[0])}, .forward = 1, .count = 1,
                  .distance = scratch->points.count);
    return true;
}
