/* Finds places on the solid part of a posed figure, so that what is put there moves with the body. */
#ifndef UNDERFOOT_UI_MAP_SILHOUETTE_H
#define UNDERFOOT_UI_MAP_SILHOUETTE_H

#include "underfoot/gfx/tileset.h"

/* Places are in pixels from the footprint's top-left. */
typedef struct Silhouette {
    const Figure *figure;
    Extent cell;
    Rect footprint;
} Silhouette;

/* `share` is in percent: across the footprint, and down the thickest part of the body there. It gives way
 * toward the middle until there is `room` on every side. Returns false if there is none. */
bool silhouette_find(const Silhouette *silhouette, Point share, int room, Point *place);

#endif
