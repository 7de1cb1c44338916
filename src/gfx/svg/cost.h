/* How long SDL_image would take over an SVG, worked out from its text, since drawing cannot be interrupted.
 */
#ifndef UNDERFOOT_GFX_SVG_COST_H
#define UNDERFOOT_GFX_SVG_COST_H

#include "svg/markup.h"

enum {
    SVG_REFERENCE_SIDE = 256 /* the size in pixels that the cost is of */
};

typedef struct SvgCost {
    double share;    /* of what is allowed, so that over 1 is too much; never NaN */
    const char *tag; /* the one that took it over 1 */
} SvgCost;

/* The same on every machine. It stops once the share is over 1. */
SvgCost svg_cost(Slice text);

#endif
