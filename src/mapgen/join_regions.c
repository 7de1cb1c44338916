/* Joins each region of dry ground to those before it, by the tunnel or causeway that is least work. */
#include "stages.h"

#include "underfoot/grid/astar.h"

enum {
    SMALLEST_REGION = 12,
    COST_WALL = 4,
    COST_WATER = 6,
    COST_CHASM = 12,
};

typedef struct Joiner {
    MapBuilder *builder;
    BitGrid joined;
    BitGrid workable; /* what may be dug, and the dry ground of vaults */
    BitGrid plain;    /* stays empty, since no tunnel may run diagonally */
    Pathfinder *finder;
    Points path;
} Joiner;

static bool is_joined(const void *context, Point cell)
{
    return bitgrid_get(&((const Joiner *)context)->joined, cell);
}

static int digging_cost(const void *context, Point from, Direction direction)
{
    const MapBuilder *builder = ((const Joiner *)context)->builder;
    const Point to = point_step(from, direction);
    if (direction_is_diagonal(direction)) {
        return STEP_BLOCKED;
    }
    if (bitgrid_get(&builder->mask, to)) {
        return 1;
    }
    if (builder_is_solid(builder, to)) {
        return COST_WALL;
    }
    return builder_at(builder, to)->ground == GROUND_WATER ? COST_WATER : COST_CHASM;
}

static bool dig_tunnel(Joiner *joiner, Point from)
{
    MapBuilder *builder = joiner->builder;
    const PathRequest request = {.fits = &joiner->workable,
                                 .plain = &joiner->plain,
                                 .start = from,
                                 .goal = builder->inside,
                                 .is_goal = is_joined,
                                 .step_cost = digging_cost,
                                 .context = joiner};
    if (path_find(joiner->finder, &request, &joiner->path) < 0) {
        return false;
    }
    const int width = builder_random_passage_width(builder);
    FOR_EACH (const Point, cell, &joiner->path) {
        if (!bitgrid_get(&builder->mask, *cell)) {
            builder_fill_disc(builder, *cell, width, builder->content->floor);
            bitgrid_set(&builder->mask, *cell, true);
        }
    }
    return true;
}

static bool region_is_worth_joining(const MapBuilder *builder)
{
    const int count = dijkstra_flooded_count(builder->flood);
    for (int i = 0; i < count && count < SMALLEST_REGION; i++) {
        if (bitgrid_any(&builder->kept, rect_around(dijkstra_flooded_cell(builder->flood, i), 1))) {
            return true;
        }
    }
    return count >= SMALLEST_REGION;
}

/* The region is the latest flood. */
static void join_region(Joiner *joiner, Point first, bool is_first_region)
{
    MapBuilder *builder = joiner->builder;
    const bool joins = is_first_region || dig_tunnel(joiner, first);
    for (int i = 0; joins && i < dijkstra_flooded_count(builder->flood); i++) {
        bitgrid_set(&joiner->joined, dijkstra_flooded_cell(builder->flood, i), true);
    }
}

/* What is left over and cannot be swum to either would only show on a map. */
static void fill_pockets(MapBuilder *builder, Point reached)
{
    builder_mask_passable(builder);
    builder_flood(builder, reached);
    FOR_EACH_CELL (cell, builder->inside) {
        if (bitgrid_get(&builder->mask, cell) && builder_steps(builder, cell) == UNREACHED) {
            const bool is_by_chasm = builder_at(builder, point_step(cell, NORTH)) == builder->content->chasm;
            builder_set(builder, cell, is_by_chasm ? builder->content->chasm : builder->content->wall);
        }
    }
}

void join_regions(MapBuilder *builder)
{
    const int width = builder->floor->width;
    const int height = builder->floor->height;
    Joiner joiner = {builder,
                     bitgrid_create(width, height),
                     bitgrid_create(width, height),
                     bitgrid_create(width, height),
                     pathfinder_create(width, height),
                     {0}};
    builder_mask_dry(builder);
    bitgrid_fill(&joiner.workable, builder->inside);
    bitgrid_subtract(&joiner.workable, &builder->kept);
    bitgrid_unite(&joiner.workable, &builder->mask);
    dijkstra_reset(builder->flood, &builder->mask);
    Point origin = NOWHERE;
    FOR_EACH_CELL (cell, builder->inside) {
        if (bitgrid_get(&builder->mask, cell) && builder_may_change(builder, cell) &&
            builder_steps(builder, cell) == UNREACHED) {
            dijkstra_flood(builder->flood, &cell, 1);
            if (region_is_worth_joining(builder)) {
                join_region(&joiner, cell, !is_somewhere(origin));
                origin = is_somewhere(origin) ? origin : cell;
            }
        }
    }
    fill_pockets(builder, origin);
    bitgrid_free(&joiner.joined);
    bitgrid_free(&joiner.workable);
    bitgrid_free(&joiner.plain);
    pathfinder_free(joiner.finder);
    array_free(&joiner.path);
}
