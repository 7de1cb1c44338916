/* The light on the cells in sight: the hero's lantern, and terrain that glows. Only known terrain gives light
 * or stops it, so a shadow tells the player nothing new. */
#ifndef UNDERFOOT_UI_MAP_LIGHTING_H
#define UNDERFOOT_UI_MAP_LIGHTING_H

#include "underfoot/game/view.h"
#include "underfoot/gfx/tile.h"

typedef struct Lighting {
    const View *view;
    Rect bounds;
    Light *cells;
} Lighting;

/* For the cells within `wanted`. `lantern` is a place on the map, in FINE parts of a cell. */
Lighting lighting_compute(const View *view, Rect wanted, Point lantern, bool high_contrast);
void lighting_free(Lighting *lighting);

/* Lights a cell that is in sight, blending into its neighbours in sight. */
void lighting_paint(const Lighting *lighting, Point cell, Paint *paint);

#endif
