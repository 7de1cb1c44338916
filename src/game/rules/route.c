#include "rules/route.h"

#include "rules/fits.h"
#include "rules/ground.h"
#include "rules/push.h"

/* In turns. */
enum {
    COST_OF_DIGGING = 2,
    COST_OF_A_CROWD = 6,
    COST_OF_A_TRAP = 30,
    /* Keeps a search small on a large map. From farther off, monsters follow the shared maps. */
    DEAREST_JOURNEY = 80,
};

typedef struct Search {
    const Journey *journey;
    BitGrid walkable; /* where the body fits with no digging */
} Search;

Journey journey_of(const Game *game, Entity monster)
{
    return (Journey){.game = game,
                     .mould = mould_of(game, monster),
                     .hero = body_of(game, game->hero),
                     .digs = can_smash(game, monster),
                     .is_wary = has_trait(game, monster, TRAIT_WARY),
                     .is_chain = is_chain(game, monster),
                     .crushes = ecs_has(game->world, monster, Crushes)};
}

static int crowd_cost(const Journey *journey, Point at)
{
    const Game *game = journey->game;
    int cost = 1;
    for (ShapeWalk walk = shape_walk(journey->mould.size.shape, at); shape_next(&walk);) {
        const Entity other = occupant_at(game, walk.cell);
        if (other == NO_ENTITY || (other == journey->mould.self && !journey->is_chain)) {
            continue;
        }
        const bool gives_way =
            ecs_has(game->world, other, ChasingPlayer) || ecs_has(game->world, other, Carcass);
        const bool is_light = journey->crushes && outweighs(game, journey->mould.mover.weight, other);
        if (other == game->hero || other == journey->mould.self || !(gives_way || is_light)) {
            return STEP_BLOCKED;
        }
        cost = int_max(cost, is_light ? 2 : COST_OF_A_CROWD);
    }
    return cost;
}

static int step_cost(const void *context, Point from, Direction direction)
{
    const Search *search = context;
    const Journey *journey = search->journey;
    const Point to = point_step(from, direction);
    int cost = journey->is_chain && direction_is_diagonal(direction) ? STEP_BLOCKED : crowd_cost(journey, to);
    if (cost == STEP_BLOCKED) {
        return STEP_BLOCKED;
    }
    if (journey->digs && !bitgrid_can_step(&search->walkable, from, direction)) {
        if (direction_is_diagonal(direction) || cells_to_smash(journey->game, &journey->mould, to) < 0) {
            return STEP_BLOCKED;
        }
        cost += COST_OF_DIGGING - 1;
    }
    return cost + (journey->is_wary && would_yield(journey->game, &journey->mould, to) ? COST_OF_A_TRAP : 0);
}

static void exclude_rows(BitGrid *plain, Shape shape, const BitGrid *cells, Rect reach)
{
    const BitGrid rows = bitgrid_rows(cells, reach);
    bitgrid_exclude_all(plain, shape, &rows);
}

/* Where step_cost would only say 1. Rows out of reach are left as they are, so a large floor costs little. */
static void find_plain(const Search *search, Point start, BitGrid *plain)
{
    const Journey *journey = search->journey;
    const Floor *floor = &journey->game->floor;
    const Shape shape = journey->mould.size.shape;
    const Rect reach = rect_grow(shape_bounds(shape, start), DEAREST_JOURNEY + 1);
    BitGrid rows = bitgrid_rows(plain, reach);
    if (journey->is_chain) {
        bitgrid_clear(&rows);
        return;
    }
    const BitGrid walkable = bitgrid_rows(&search->walkable, reach);
    bitgrid_copy(&rows, &walkable);
    exclude_rows(&rows, shape, &floor->occupied, reach);
    const Content *content = journey->game->content;
    for (int i = 1; journey->is_wary && i <= content_count(content, SECTION_TERRAIN); i++) {
        const BitGrid *plane = &floor->terrain.planes[i];
        if (plane->words != NULL && terrain_yields_to(content->terrain_by_index[i], journey->mould.mover)) {
            exclude_rows(&rows, shape, plane, reach);
        }
    }
}

static bool is_goal(const void *context, Point at)
{
    const Journey *journey = ((const Search *)context)->journey;
    return journey->arrives == NULL || journey->arrives(journey, at);
}

bool set_out(Game *game, const Journey *journey)
{
    Scratch *scratch = &game->scratch;
    const Entity monster = journey->mould.self;
    const Point start = body_of(game, monster).at;
    if (rect_distance(journey->goal, start) > DEAREST_JOURNEY) {
        return false;
    }
    Mover mover = journey->mould.mover;
    const Search search = {journey, fits_of(game, mover, journey->mould.size.shape)};
    mover.digs = journey->digs;
    const BitGrid fits = fits_of(game, mover, journey->mould.size.shape);
    find_plain(&search, start, &scratch->plain);
    const PathRequest request = {.fits = &fits,
                                 .plain = &scratch->plain,
                                 .start = start,
                                 .goal = journey->goal,
                                 .is_goal = is_goal,
                                 .step_cost = step_cost,
                                 .context = &search,
                                 .max_cost = DEAREST_JOURNEY,
                                 .is_backward = journey->ends_in_crowd};
    if (path_find(scratch->pathfinder, &request, &scratch->points) <= 0) {
        return false;
    }
    ecs_defer_set(game->world, monster, WantsToMove,
                  .steps = {direction_toward(start, scratch->points.items[0])}, .forward = 1, .count = 1,
                  .distance = scratch->points.count);
    return true;
}
