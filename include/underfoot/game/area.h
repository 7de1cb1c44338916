/* A set of cells near one another: those that an attack marks or an item reaches. */
#ifndef UNDERFOOT_GAME_AREA_H
#define UNDERFOOT_GAME_AREA_H

#include "underfoot/game/body.h"
#include "underfoot/mapgen/terrain_map.h"

enum {
    AREA_SIDE = SHAPE_MAX_SIDE + 2 * EFFECT_MAX_REACH
};

typedef struct Area {
    Point origin;
    uint32_t rows[AREA_SIDE];
} Area;

/* Empty, with room for every cell within EFFECT_MAX_REACH of a core whose top-left is `at`. */
Area area_around(Point at);

/* The same, holding that one cell. */
Area area_of_cell(Point cell);

/* A cell that there is no room for is left out. */
void area_add(Area *area, Point cell);

bool area_has(const Area *area, Point cell);
bool area_touches(const Area *area, Shape shape, Point at);
bool area_is_empty(const Area *area);

/* Those of its cells whose terrain the map has. */
Area area_known(const Area *area, const TerrainMap *map);

/* The cell `step` steps along the straight line from one cell through another. */
Point line_cell(Point from, Point through, int step);

/* Where a missile ends: at the first cell of cover between the two, or else at `to`. */
Point line_end(Point from, Point to, bool (*is_cover)(const void *context, Point cell), const void *context);

/* Visits the cells in row-major order:
 *
 *     for (AreaWalk walk = area_walk(&area); area_next(&walk);) { ... walk.cell ... }
 */
typedef struct AreaWalk {
    Point cell;
    const Area *area;
    int row;
    uint32_t rest;
} AreaWalk;

AreaWalk area_walk(const Area *area);
bool area_next(AreaWalk *walk);

#endif
