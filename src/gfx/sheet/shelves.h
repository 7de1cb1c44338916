/* Tells apart pictures that touch: those that were trimmed to their ink, and packed side by side in rows. */
#ifndef UNDERFOOT_GFX_SHEET_SHELVES_H
#define UNDERFOOT_GFX_SHEET_SHELVES_H

#include "underfoot/gfx/canvas.h"

/* The room that was given to the picture at a pixel, given the bounds of all the ink that is joined to it.
 * Empty if the atlas is not packed that way there. */
Rect shelves_find_slot(const Canvas *atlas, Point at, Rect joined);

#endif
