/* Finds one picture of an atlas that has no grid, and whose background is clear. */
#ifndef UNDERFOOT_GFX_SHEET_ATLAS_PICTURE_H
#define UNDERFOOT_GFX_SHEET_ATLAS_PICTURE_H

#include "underfoot/gfx/canvas.h"

/* The bounds of the picture that has ink at, or near, a pixel. Empty if there is none. */
Rect atlas_find_picture(const Canvas *atlas, Point near);

/* The bounds of the ink in an area. Empty if there is none. */
Rect atlas_ink_within(const Canvas *atlas, Rect area);

#endif
