/* Dijkstra maps: the number of steps from each cell to the nearest goal, by the rule of bitgrid_can_step.
 * One map serves every body that shares a fit mask. */
#ifndef UNDERFOOT_GRID_DIJKSTRA_H
#define UNDERFOOT_GRID_DIJKSTRA_H

#include "underfoot/grid/bitgrid.h"

#include <limits.h>

enum {
    UNREACHED = INT_MAX
};

typedef struct DijkstraMap DijkstraMap;

DijkstraMap *dijkstra_create(int width, int height);

/* Safe on NULL. */
void dijkstra_free(DijkstraMap *map);

/* Makes every cell UNREACHED, and copies the mask that floods will follow. */
void dijkstra_reset(DijkstraMap *map, const BitGrid *fits);

/* Spreads from the goals over all that is joined to them. Goals that do not fit, or were reached before,
 * are skipped, so each further flood fills another region, in time that depends on that region alone. */
void dijkstra_flood(DijkstraMap *map, const Point *goals, int count);

/* The same flood, taken only as far as is wanted, and counting from `distance` at the goals. Starting one
 * completes the one before. */
void dijkstra_start(DijkstraMap *map, const Point *goals, int count, int distance);

/* Spreads until that cell, and all that are no further from a goal, are reached. Returns its distance. */
int dijkstra_reach(DijkstraMap *map, Point cell);

/* UNREACHED too outside the map. */
int dijkstra_distance(const DijkstraMap *map, Point cell);

typedef struct Slope {
    int here;
    int next[ALL_DIRECTIONS]; /* whether or not the step is allowed */
} Slope;

/* The distances of a cell inside the map, and of its neighbours. */
Slope dijkstra_slope(const DijkstraMap *map, Point cell);

/* A hint that the cell's slope will soon be read. */
void dijkstra_prefetch(const DijkstraMap *map, Point cell);

/* The cells that the latest dijkstra_flood reached, nearest first. After dijkstra_start, only the goals. */
int dijkstra_flooded_count(const DijkstraMap *map);
Point dijkstra_flooded_cell(const DijkstraMap *map, int index);

#endif
