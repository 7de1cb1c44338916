/* The built game in a window, beside Dungeon Crawl. Each goes straight into a run on seed 1. */
#ifndef UNDERFOOT_BENCHMARK_PROGRAM_CASES_H
#define UNDERFOOT_BENCHMARK_PROGRAM_CASES_H

#include "bench.h"

enum {
    MEASURE_LAUNCH,
    MEASURE_MEMORY,
    MEASURE_IDLE, /* CPU time in each second */
};

void bench_program(Bench *bench, int measure);

#endif
