/* The game with no screen: floors, turns, crowds, imagined games, and files. */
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

void bench_imagine(Bench *bench, int unused);
void bench_forecast(Bench *bench, int unused);
void bench_careful(Bench *bench, int unused);

void bench_save(Bench *bench, int step);
void bench_scenario(Bench *bench, int unused);
void bench_content(Bench *bench, int unused);

#endif
