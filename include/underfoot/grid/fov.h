/* Field of view, by Albert Ford's symmetric shadowcasting.
 *
 * Walls are diamonds. A clear cell is seen when its centre is lit, and an opaque one when any of its diamond
 * is, within dx*dx + dy*dy <= r*r + r. Between clear cells, sight always runs both ways. */
#ifndef UNDERFOOT_GRID_FOV_H
#define UNDERFOOT_GRID_FOV_H

#include "underfoot/grid/shape.h"

enum {
    FOV_MAX_RADIUS = 64
};

/* Which cells block sight. All start clear; what is outside the map is opaque, and never seen. */
typedef struct SightMap SightMap;

SightMap *sight_map_create(int width, int height);
SightMap *sight_map_copy(const SightMap *map);
void sight_map_free(SightMap *map);
void sight_map_set_opaque(SightMap *map, Point cell, bool opaque);

/* Private: up to 64 cells of each row or column of a view. */
typedef struct FovStrip {
    int first_cell; /* the one in bit 0 */
    int line_zero;  /* added to a row or column, gives the index of its word */
} FovStrip;

/* The cells that one body sees. A zeroed Fov sees nothing and is ready to use. */
typedef struct Fov {
    Rect bounds; /* holds every seen cell, and lies within the map */

    /* The rest is private. */
    FovStrip strips[2][2]; /* rows, then columns; a wide view needs two strips of each */
    int halves;
    ARRAY(uint64_t) words;
} Fov;

/* Replaces `fov` with what is seen from any cell of the shape at `at`, those cells included. */
void fov_compute(Fov *fov, SightMap *map, Shape shape, Point at, int radius);

bool fov_sees(const Fov *fov, Point cell);
Fov fov_copy(const Fov *fov);
void fov_free(Fov *fov);

#endif
