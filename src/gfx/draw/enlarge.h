/* Enlarging a picture smoothly, which picture_resample is slow at. */
#ifndef UNDERFOOT_GFX_DRAW_ENLARGE_H
#define UNDERFOOT_GFX_DRAW_ENLARGE_H

#include "underfoot/base/color.h"
#include "underfoot/gfx/canvas.h"

/* Makes it opaque, by laying it over a colour. */
void picture_flatten(Canvas *picture, Color under);

/* Stretches the source smoothly over `place`, which must hold all of the target. */
void picture_enlarge(Canvas *target, Rect place, const Canvas *source);

#endif
