/* The maps that the grid cases run on. */
#ifndef UNDERFOOT_BENCHMARK_MAPS_H
#define UNDERFOOT_BENCHMARK_MAPS_H

#include "underfoot/base/problems.h"
#include "underfoot/grid/bitgrid.h"

typedef struct Map {
    const char *name;
    BitGrid open;
} Map;

typedef ARRAY(Map) Maps;

void maps_generate(Maps *maps);

/* Adds one map, from plain rows of '#' and '.'. Its name points into `path`. */
bool maps_read(Maps *maps, const char *path, Problems *problems);

void maps_free(Maps *maps);

#endif
