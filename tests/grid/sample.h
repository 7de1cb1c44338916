/* Seeded maps, shapes and cells for the tests and the benchmark. True cells are open. */
#ifndef UNDERFOOT_TESTS_GRID_SAMPLE_H
#define UNDERFOOT_TESTS_GRID_SAMPLE_H

#include "underfoot/base/rng.h"
#include "underfoot/grid/bitgrid.h"
#include "underfoot/grid/fov.h"

BitGrid sample_noise(Rng *rng, int width, int height, int wall_percent);

/* Noise of any size up to `max_side`, from bare to crowded. Sides near a multiple of 64 are common. */
BitGrid sample_map(Rng *rng, int max_side);

/* One corridor that winds from the top-left through a whole square. */
BitGrid sample_switchback(int side);

/* Any cells at all, connected or not. */
Shape sample_shape(Rng *rng);

/* One in four is on the edge. */
Point sample_cell(Rng *rng, Rect area);

SightMap *sight_map_of(const BitGrid *clear);

#endif
