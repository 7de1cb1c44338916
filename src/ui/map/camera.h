/* Where each cell of the map is on the screen. */
#ifndef UNDERFOOT_UI_MAP_CAMERA_H
#define UNDERFOOT_UI_MAP_CAMERA_H

#include "underfoot/gfx/spot.h"
#include "underfoot/gfx/tileset.h"

enum {
    /* Parts of a cell. */
    FINE = 256
};

/* The middle of those cells, in FINE parts of a cell. */
static inline Point fine_center(Rect cells)
{
    return (Point){cells.x * FINE + cells.width * FINE / 2, cells.y * FINE + cells.height * FINE / 2};
}

typedef struct Camera {
    Rect area;  /* of the frame */
    Rect clear; /* the part of that which no large panel lies over */
    Extent cell;
    Point origin; /* the pixel at the top-left of cell 0, 0 */
} Camera;

/* With `focus`, a place in FINE parts of a cell, in the middle of the area. */
Camera camera_on(Rect area, Extent cell, Point focus);

/* Pans no further than it must to show the cell in the clear. */
void camera_include(Camera *camera, Point cell);

Point camera_cell_at(const Camera *camera, Point pixel);

/* Each turns something on the map into pixels: cells, and a distance in FINE parts of a cell. */
Rect camera_rect(const Camera *camera, Rect cells);
Rect camera_cell_rect(const Camera *camera, Point cell);
Point camera_offset(const Camera *camera, Point fine);

/* The same for a place, and a way, that are in cells but need not be whole. */
Spot camera_spot(const Camera *camera, Spot place);
Point camera_way(const Camera *camera, Spot way);

#endif
