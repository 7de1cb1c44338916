/* Sight, Dijkstra maps and A*: our cases, and their peers. */
#ifndef UNDERFOOT_BENCHMARK_GRID_CASES_H
#define UNDERFOOT_BENCHMARK_GRID_CASES_H

#include "bench.h"

enum {
    AGAINST_LIBTCOD,
    AGAINST_BFS,
};

void bench_sight(Bench *bench, int radius);
void bench_flood(Bench *bench, int against);
void bench_path(Bench *bench, int body_side);
void bench_costed_path(Bench *bench, int body_side);

/* What both sides are given. One run visits each cell, or goes from each cell to the next. */
typedef struct GridJob {
    BitGrid open;
    const BitGrid *clear;
    Points cells;
    int radius;
    bool has_costs;
} GridJob;

/* Of stepping into a cell, in a job that has costs: scattered patches are dear, as rubble would be. */
static inline int cost_of_cell(Point cell)
{
    return (cell.x / 4 * 3 + cell.y / 4 * 5) % 7 == 0 ? 4 : 1;
}

Side libtcod_sight(const GridJob *job);
Side libtcod_flood(const GridJob *job);
Side libtcod_path(const GridJob *job);
Side bfs_flood(const GridJob *job);

#endif
