/* Draws a picture turned and scaled. */
#ifndef UNDERFOOT_GFX_DRAW_WARP_H
#define UNDERFOOT_GFX_DRAW_WARP_H

#include "draw/affine.h"
#include "underfoot/gfx/canvas.h"

typedef struct Warp {
    Canvas source; /* its outermost pixels must be clear */
    Affine map;    /* from its pixels to the target's */
    int opacity;
} Warp;

/* The pixels within `limit` that it may touch. */
Rect warp_bounds(const Warp *warp, Rect limit);

/* Blends it over the target. It stays smooth down to half of its size. */
void warp_draw(Canvas *target, const Warp *warp);

#endif
