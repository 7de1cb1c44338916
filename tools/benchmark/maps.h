/* The maps that the grid cases run on. */
#ifndef UNDERFOOT_BENCHMARK_MAPS_H
#define UNDERFOOT_BENCHMARK_MAPS_H

#include "underfoot/base/problems.h"
#include "underfoot/content/content.h"
#include "underfoot/grid/bitgrid.h"

typedef struct Map {
    const char *name;
    BitGrid open;
    BitGrid clear;    /* does not block sight */
    bool is_outsized; /* shows how times grow, and is left out of a case's ratio */
} Map;

typedef ARRAY(Map) Maps;

/* A floor of each depth, as the hero walks and sees it, and two large caves. */
void maps_generate(Maps *maps, const Content *content);

/* Adds one map, from plain rows of '#' and '.'. Its name points into `path`. */
bool maps_read(Maps *maps, const char *path, Problems *problems);

void maps_free(Maps *maps);

#endif
