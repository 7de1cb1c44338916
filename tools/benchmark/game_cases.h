/* The game with no screen: floors, turns, crowds, and files. */
#ifndef UNDERFOOT_BENCHMARK_GAME_CASES_H
#define UNDERFOOT_BENCHMARK_GAME_CASES_H

#include "bench.h"

enum {
    CROWD_CHASING,
    CROWD_HUNTING,
    CROWD_CUT_OFF,
    CROWD_PACING,
    CROWD_SMASHING,
};

enum {
    SAVE_SNAPSHOT,
    SAVE_ENCODE,
    SAVE_DECODE,
};

void bench_floor(Bench *bench, int unused);
void bench_turn(Bench *bench, int unused);
void bench_crowd(Bench *bench, int kind);

void bench_save(Bench *bench, int step);
void bench_scenario(Bench *bench, int unused);
void bench_content(Bench *bench, int unused);

#endif
