/* The game's own screens, from input to finished pixels, with no window. */
#ifndef UNDERFOOT_BENCHMARK_SCREEN_CASES_H
#define UNDERFOOT_BENCHMARK_SCREEN_CASES_H

#include "bench.h"

#include "underfoot/store/keys.h"

/* A frame of the play screen, lit all over, as the hero walks. */
void bench_frame(Bench *bench, int unused);

/* From that key, pressed for the first time, to the frame that answers it. */
void bench_key(Bench *bench, Key key);

/* The slowest frame of a great beast's entrance and first turns. */
void bench_first_sight(Bench *bench, int unused);

/* The title with its scene. */
void bench_title(Bench *bench, int unused);

#endif
