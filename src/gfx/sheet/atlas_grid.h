/* Guesses the grid that the pictures of an atlas lie in. */
#ifndef UNDERFOOT_GFX_SHEET_ATLAS_GRID_H
#define UNDERFOOT_GFX_SHEET_ATLAS_GRID_H

#include "sheet/cells.h"

/* Of an atlas whose background is clear. Zeroed if there seems to be none. */
SheetGrid atlas_grid_guess(const Canvas *atlas);

#endif
