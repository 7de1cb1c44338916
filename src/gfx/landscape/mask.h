/* The outline of some cells, with its corners rounded, as it crosses one cell; and painting within it.
 * A mask is those cells blurred, so it needs no piece for each kind of corner, and meets its neighbours'. */
#ifndef UNDERFOOT_GFX_LANDSCAPE_MASK_H
#define UNDERFOOT_GFX_LANDSCAPE_MASK_H

#include "underfoot/gfx/landscape.h"

/* Lengths are in cells. The blur and either shift may add up to 1 at most. */
typedef struct Outline {
    Around cells;
    float blur;
    float wobble; /* from 0, for straight edges, to 1 */
    float east;   /* how far it is moved */
    float south;
} Outline;

typedef struct Mask {
    Extent size;
    int stride; /* of the levels: the width, rounded up to whole batches */
    float blur;
    float *levels;           /* of each pixel: 0 well outside, 0.5 on the edge and 1 well inside */
    struct Columns *columns; /* room for working them out */
} Mask;

Mask mask_create(Extent size);
void mask_free(Mask *mask);

void mask_trace(Mask *mask, Point cell, Outline outline);

/* Leaves what is inside both. */
void mask_intersect(Mask *mask, const Mask *other);

/* Paint that starts at one depth within the outline, and is whole from another. Depths are in cells, negative
 * outside, and no more than the blur. Equal ones give a crisp edge. */
typedef struct Coat {
    float from;
    float to;
    const Canvas *texture; /* as large as the cell; without one, the colour is used */
    Color color;
    int opacity;
} Coat;

void mask_paint(const Mask *mask, Canvas *target, Coat coat);

#endif
