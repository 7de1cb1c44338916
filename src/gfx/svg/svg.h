/* An SVG picture that has been checked, and so can be drawn at any size without a long wait. */
#ifndef UNDERFOOT_GFX_SVG_SVG_H
#define UNDERFOOT_GFX_SVG_SVG_H

#include "underfoot/base/file.h"
#include "underfoot/gfx/canvas.h"

typedef struct Svg {
    Bytes text;    /* release with free() */
    int most_side; /* in pixels: an intricate one is drawn no larger, and then enlarged */
} Svg;

/* Takes the bytes over. Refuses one that is damaged or would be slow to draw, and then has no text.
 * Warns of what it uses that cannot be drawn. */
Svg svg_open(const char *path, Bytes bytes, Problems *problems);

/* A canvas to free, in the picture's own shape and no larger than `room`. It has no pixels if that fails. */
Canvas svg_rasterise(const Svg *svg, Extent room);

/* By drawing it. */
bool svg_is_blank(const Svg *svg);

#endif
