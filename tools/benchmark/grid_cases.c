#include "grid_cases.h"

#include "grid/reference.h"
#include "grid/sample.h"

/* Enough different cells that the processor cannot learn the branches by heart. */
enum {
    VIEWPOINTS = 2048,
    FLOOD_CELLS = 1 << 18, /* over a map's area, gives the floods in a run */
    PATH_CELLS = 1 << 20,
    MIN_PATHS = 8,
    MAX_SEARCHES = 256,
};

typedef struct Ours {
    GridJob job;
    SightMap *sight;
    Fov fov;
    DijkstraMap *distances;
    Pathfinder *finder;
    BitGrid plain;
    Points path;
} Ours;

/* Picks cells in the largest region, so that every search has work to do and an answer. */
static Points pick_cells(DijkstraMap *distances, const BitGrid *fits, int count)
{
    Point seed = {-1, -1};
    int largest = 0;
    dijkstra_reset(distances, fits);
    FOR_EACH_CELL (cell, bitgrid_bounds(fits)) {
        dijkstra_flood(distances, &cell, 1);
        if (dijkstra_flooded_count(distances) > largest) {
            largest = dijkstra_flooded_count(distances);
            seed = cell;
        }
    }
    dijkstra_reset(distances, fits);
    dijkstra_flood(distances, &seed, 1);
    Points region = {0};
    FOR_EACH_CELL (cell, bitgrid_bounds(fits)) {
        if (dijkstra_distance(distances, cell) != UNREACHED) {
            array_push(&region, cell);
        }
    }
    Rng rng = rng_stream(1, "cells", 0);
    Points cells = {0};
    while (region.count > 0 && cells.count < count) {
        array_push(&cells, region.items[rng_below(&rng, region.count)]);
    }
    array_free(&region);
    return cells;
}

/* Reports a skip, and returns false, if the body fits nowhere. Call ours_free either way. */
static bool ours_create(Ours *ours, Bench *bench, const Map *map, int body_side, int cells)
{
    const Rect bounds = bitgrid_bounds(&map->open);
    *ours = (Ours){.job.open = bitgrid_create(bounds.width, bounds.height),
                   .job.clear = &map->clear,
                   .sight = sight_map_of(&map->clear),
                   .distances = dijkstra_create(bounds.width, bounds.height),
                   .finder = pathfinder_create(bounds.width, bounds.height)};
    bitgrid_erode(&ours->job.open, &map->open, shape_rectangle(body_side, body_side));
    ours->job.cells = pick_cells(ours->distances, &ours->job.open, cells);
    if (ours->job.cells.count == 0) {
        bench_report(bench, (Result){.input.map = map->name, .skipped = "the body fits nowhere on this map"});
    }
    return ours->job.cells.count > 0;
}

static void ours_free(Ours *ours)
{
    bitgrid_free(&ours->job.open);
    array_free(&ours->job.cells);
    sight_map_free(ours->sight);
    fov_free(&ours->fov);
    dijkstra_free(ours->distances);
    pathfinder_free(ours->finder);
    bitgrid_free(&ours->plain);
    array_free(&ours->path);
}

static Workload workload_of(const Map *map)
{
    return (Workload){.map = map->name, .is_outsized = map->is_outsized};
}

/* Fewer on a larger map. */
static int searches_on(const Map *map, int cells, int least)
{
    return int_clamp(cells / (map->open.width * map->open.height), least, MAX_SEARCHES);
}

static void run_sight(void *state)
{
    Ours *ours = state;
    const Shape body = shape_rectangle(1, 1);
    FOR_EACH (const Point, cell, &ours->job.cells) {
        fov_compute(&ours->fov, ours->sight, body, *cell, ours->job.radius);
    }
}

static bool sight_is_right(Ours *ours)
{
    BitGrid seen = bitgrid_create(ours->job.open.width, ours->job.open.height);
    bool right = true;
    FOR_EACH (const Point, origin, &ours->job.cells) {
        bitgrid_clear(&seen);
        reference_sight(&seen, ours->job.clear, *origin, ours->job.radius);
        fov_compute(&ours->fov, ours->sight, shape_rectangle(1, 1), *origin, ours->job.radius);
        const Rect around = rect_grow((Rect){origin->x, origin->y, 1, 1}, ours->job.radius + 1);
        FOR_EACH_CELL (cell, around) {
            right &= fov_sees(&ours->fov, cell) == bitgrid_get(&seen, cell);
        }
    }
    bitgrid_free(&seen);
    return right;
}

void bench_sight(Bench *bench, int radius)
{
    FOR_EACH (const Map, map, bench_maps(bench)) {
        Ours ours;
        const bool fits = ours_create(&ours, bench, map, 1, VIEWPOINTS);
        ours.job.radius = radius;
        if (fits && bench_check(bench, sight_is_right(&ours))) {
            bench_compare(bench, workload_of(map), (Side){.state = &ours, .run = run_sight},
                          IF_LIBTCOD(libtcod_sight(&ours.job)), VIEWPOINTS);
        }
        ours_free(&ours);
    }
}

static void flood_from(Ours *ours, const Point *goal)
{
    dijkstra_reset(ours->distances, &ours->job.open);
    dijkstra_flood(ours->distances, goal, 1);
}

static void run_flood(void *state)
{
    Ours *ours = state;
    FOR_EACH (const Point, goal, &ours->job.cells) {
        flood_from(ours, goal);
    }
}

static bool floods_are_right(Ours *ours)
{
    const BitGrid *open = &ours->job.open;
    bool right = true;
    FOR_EACH (const Point, goal, &ours->job.cells) {
        int *expected = reference_unreached(open);
        reference_flood(expected, open, goal, 1);
        flood_from(ours, goal);
        FOR_EACH_CELL (cell, bitgrid_bounds(open)) {
            right &= dijkstra_distance(ours->distances, cell) == expected[cell.y * open->width + cell.x];
        }
        free(expected);
    }
    return right;
}

void bench_flood(Bench *bench, int against)
{
    FOR_EACH (const Map, map, bench_maps(bench)) {
        Ours ours;
        const int floods = searches_on(map, FLOOD_CELLS, 1);
        if (ours_create(&ours, bench, map, 1, floods) && bench_check(bench, floods_are_right(&ours))) {
            const Side peer =
                against == AGAINST_BFS ? bfs_flood(&ours.job) : IF_LIBTCOD(libtcod_flood(&ours.job));
            bench_compare(bench, workload_of(map), (Side){.state = &ours, .run = run_flood}, peer, floods);
        }
        ours_free(&ours);
    }
}

static int step_cost(const void *context, Point from, Direction direction)
{
    const GridJob *job = context;
    return job->has_costs ? cost_of_cell(point_step(from, direction)) : 1;
}

static BitGrid find_plain(const GridJob *job)
{
    BitGrid plain = bitgrid_create(job->open.width, job->open.height);
    FOR_EACH_CELL (cell, bitgrid_bounds(&plain)) {
        bitgrid_set(&plain, cell,
                    bitgrid_get(&job->open, cell) && (!job->has_costs || cost_of_cell(cell) == 1));
    }
    return plain;
}

static PathRequest leg_of(const Ours *ours, int leg)
{
    const GridJob *job = &ours->job;
    const Point goal = job->cells.items[leg + 1];
    return (PathRequest){.fits = &job->open,
                         .plain = &ours->plain,
                         .start = job->cells.items[leg],
                         .goal = {goal.x, goal.y, 1, 1},
                         .step_cost = step_cost,
                         .context = job};
}

static void run_paths(void *state)
{
    Ours *ours = state;
    for (int leg = 0; leg + 1 < ours->job.cells.count; leg++) {
        const PathRequest request = leg_of(ours, leg);
        path_find(ours->finder, &request, &ours->path);
    }
}

static bool paths_are_right(Ours *ours)
{
    bool right = true;
    for (int leg = 0; leg + 1 < ours->job.cells.count; leg++) {
        const PathRequest request = leg_of(ours, leg);
        const int cost = path_find(ours->finder, &request, &ours->path);
        right &= cost == reference_path_cost(&request) && cost == reference_walk(&request, &ours->path);
    }
    return right;
}

static void compare_paths(Bench *bench, int body_side, bool has_costs)
{
    FOR_EACH (const Map, map, bench_maps(bench)) {
        Ours ours;
        const int legs = searches_on(map, PATH_CELLS, MIN_PATHS);
        const bool fits = ours_create(&ours, bench, map, body_side, legs + 1);
        ours.job.has_costs = has_costs;
        ours.plain = find_plain(&ours.job);
        if (fits && bench_check(bench, paths_are_right(&ours))) {
            bench_compare(bench, workload_of(map), (Side){.state = &ours, .run = run_paths},
                          IF_LIBTCOD(libtcod_path(&ours.job)), legs);
        }
        ours_free(&ours);
    }
}

void bench_path(Bench *bench, int body_side)
{
    compare_paths(bench, body_side, false);
}

void bench_costed_path(Bench *bench, int body_side)
{
    compare_paths(bench, body_side, true);
}
