/* Finds where the pictures of an atlas lie. Both functions take one whose background is clear. */
#ifndef UNDERFOOT_GFX_SHEET_ATLAS_GRID_H
#define UNDERFOOT_GFX_SHEET_ATLAS_GRID_H

#include "sheet/cells.h"

/* Zeroed if there seems to be none. */
SheetGrid atlas_grid_guess(const Canvas *atlas);

/* For an atlas with no grid: the bounds of the ink that is joined to the ink at, or near, a pixel. Empty if
 * there is none. */
Rect atlas_find_picture(const Canvas *atlas, Point near);

#endif
