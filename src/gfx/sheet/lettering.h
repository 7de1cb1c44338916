/* Tells letters from pictures, by what holds in every typeface: an M has more ink than an I, the ink of an L
 * lies lower than that of a T, and that of a d further right than that of a b. */
#ifndef UNDERFOOT_GFX_SHEET_LETTERING_H
#define UNDERFOOT_GFX_SHEET_LETTERING_H

#include "sheet/cells.h"

/* `ground` is what the letters are drawn on. */
bool lettering_is_likely(const SheetGrid *grid, const Canvas *sheet, Pixel ground);

#endif
