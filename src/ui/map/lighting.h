/* The light on the map: the floor's own, the hero's lantern, and terrain and props that glow. What is only
 * remembered is cool and dim, and the unknown is darker still. Only what is known gives light or stops it, so
 * a shadow tells the player nothing new. */
#ifndef UNDERFOOT_UI_MAP_LIGHTING_H
#define UNDERFOOT_UI_MAP_LIGHTING_H

#include "underfoot/game/view.h"
#include "underfoot/gfx/tile.h"

typedef struct Lighting {
    Rect bounds;
    Light *corners; /* the top-left one of each cell */
    Light beyond;   /* the bounds */
} Lighting;

/* For the cells within `wanted`. `lantern` is a place on the map, in FINE parts of a cell. */
Lighting lighting_compute(const View *view, Rect wanted, Point lantern, bool high_contrast);
void lighting_free(Lighting *lighting);

/* Lights any cell, blending into its neighbours. */
void lighting_paint(const Lighting *lighting, Point cell, Paint *paint);

#endif
