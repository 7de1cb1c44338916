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

/* What both sides are given. One run visits each cell, or goes from each cell to the next. */
typedef struct GridJob {
    BitGrid open;
    Points cells;
    int radius;
} GridJob;

Side libtcod_sight(const GridJob *job);
Side libtcod_flood(const GridJob *job);
Side libtcod_path(const GridJob *job);
Side bfs_flood(const GridJob *job);

#endif
