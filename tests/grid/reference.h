/* Slow, plain versions of what the grid layer computes. The tests and the benchmark check against them. */
#ifndef UNDERFOOT_TESTS_GRID_REFERENCE_H
#define UNDERFOOT_TESTS_GRID_REFERENCE_H

#include "underfoot/grid/astar.h"
#include "underfoot/grid/dijkstra.h"

/* Adds to `seen` what is seen from one cell. */
void reference_sight(BitGrid *seen, const BitGrid *clear, Point origin, int radius);

bool reference_fits(const BitGrid *open, Shape shape, Point at);

/* A distance for each cell, in row-major order. Release with free(). */
int *reference_unreached(const BitGrid *fits);

/* Floods the cells that are still UNREACHED, and returns how many. */
int reference_flood(int *distances, const BitGrid *fits, const Point *goals, int count);

/* The cost of the cheapest path, or -1. */
int reference_path_cost(const PathRequest *request);

/* The cost of walking this path, or -1 if it breaks a rule or ends short of the goal. */
int reference_walk(const PathRequest *request, const Points *path);

#endif
