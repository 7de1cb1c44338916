/* Rasterises a font, once and large, so that from then on it is scaled like any other sheet. */
#ifndef UNDERFOOT_GFX_SHEET_FONT_ATLAS_H
#define UNDERFOOT_GFX_SHEET_FONT_ATLAS_H

#include "underfoot/gfx/canvas.h"

/* CP437 by rows, in white on clear. A zeroed `cell` asks for the shape that suits the font.
 * Returns a canvas to free, with no pixels after adding a problem. */
Canvas font_atlas_draw(const char *path, Extent cell, Problems *problems);

#endif
