#ifndef UNDERFOOT_GFX_FILL_H
#define UNDERFOOT_GFX_FILL_H

#include "underfoot/base/color.h"
#include "underfoot/gfx/canvas.h"

void fill_opaque(Canvas *canvas, Rect area, Color color);

#endif
