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
    Site *site;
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
    const Site *site = ((const Joiner *)context)->site;
    const Point to = point_step(from, direction);
    if (direction_is_diagonal(direction)) {
        return STEP_BLOCKED;
    }
    if (bitgrid_get(&site->mask, to)) {
        return 1;
    }
    if (site_is_solid(site, to)) {
        return COST_WALL;
    }
    return site_at(site, to)->ground == GROUND_WATER ? COST_WATER : COST_CHASM;
}

static bool dig_tunnel(Joiner *joiner, Point from)
{
    Site *site = joiner->site;
    const PathRequest request = {.fits = &joiner->workable,
                                 .plain = &joiner->plain,
                                 .start = from,
                                 .goal = site->inside,
                                 .is_goal = is_joined,
                                 .step_cost = digging_cost,
                                 .context = joiner};
    if (path_find(joiner->finder, &request, &joiner->path) < 0) {
        return false;
    }
    const int width = site_random_girth(site);
    FOR_EACH (const Point, cell, &joiner->path) {
        if (!bitgrid_get(&site->mask, *cell)) {
            site_blot(site, *cell, width, site->content->floor);
            bitgrid_set(&site->mask, *cell, true);
        }
    }
    return true;
}

static bool region_is_worth_joining(const Site *site)
{
    const int count = dijkstra_flooded_count(site->flood);
    for (int i = 0; i < count && count < SMALLEST_REGION; i++) {
        if (bitgrid_any(&site->kept, rect_around(dijkstra_flooded_cell(site->flood, i), 1))) {
            return true;
        }
    }
    return count >= SMALLEST_REGION;
}

/* The region is the latest flood. */
static void join_region(Joiner *joiner, Point first, bool is_first_region)
{
    Site *site = joiner->site;
    const bool joins = is_first_region || dig_tunnel(joiner, first);
    for (int i = 0; joins && i < dijkstra_flooded_count(site->flood); i++) {
        bitgrid_set(&joiner->joined, dijkstra_flooded_cell(site->flood, i), true);
    }
}

/* What is left over and cannot be swum to either would only show on a map. */
static void fill_pockets(Site *site, Point reached)
{
    site_mask_passable(site);
    site_flood(site, reached);
    FOR_EACH_CELL (cell, site->inside) {
        if (bitgrid_get(&site->mask, cell) && site_steps(site, cell) == UNREACHED) {
            const bool is_by_chasm = site_at(site, point_step(cell, NORTH)) == site->content->chasm;
            site_set(site, cell, is_by_chasm ? site->content->chasm : site->content->wall);
        }
    }
}

void join_regions(Site *site)
{
    const int width = site->floor->width;
    const int height = site->floor->height;
    Joiner joiner = {site,
                     bitgrid_create(width, height),
                     bitgrid_create(width, height),
                     bitgrid_create(width, height),
                     pathfinder_create(width, height),
                     {0}};
    site_mask_dry(site);
    bitgrid_fill(&joiner.workable, site->inside);
    bitgrid_subtract(&joiner.workable, &site->kept);
    bitgrid_unite(&joiner.workable, &site->mask);
    dijkstra_reset(site->flood, &site->mask);
    Point origin = NOWHERE;
    FOR_EACH_CELL (cell, site->inside) {
        if (bitgrid_get(&site->mask, cell) && site_may_change(site, cell) &&
            site_steps(site, cell) == UNREACHED) {
            dijkstra_flood(site->flood, &cell, 1);
            if (region_is_worth_joining(site)) {
                join_region(&joiner, cell, !is_somewhere(origin));
                origin = is_somewhere(origin) ? origin : cell;
            }
        }
    }
    fill_pockets(site, origin);
    bitgrid_free(&joiner.joined);
    bitgrid_free(&joiner.workable);
    bitgrid_free(&joiner.plain);
    pathfinder_free(joiner.finder);
    array_free(&joiner.path);
}
