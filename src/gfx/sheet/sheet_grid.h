/* Finds the grid of a glyph sheet. */
#ifndef UNDERFOOT_GFX_SHEET_SHEET_GRID_H
#define UNDERFOOT_GFX_SHEET_SHEET_GRID_H

#include "sheet/cells.h"

/* Takes what the options state. For the rest it tries the usual grids, until the cells look like ASCII. */
bool sheet_grid_find(SheetGrid *grid, const Canvas *sheet, Pixel background, const Options *options);

/* Whether some grid with a margin or spacing shows letters, though sheet_grid_find would not use it unasked.
 */
bool sheet_grid_may_hold_glyphs(const Canvas *sheet, Pixel background);

/* Adds the problem that says why sheet_grid_find failed, and what to write in tileset.yaml. */
void sheet_grid_explain(const char *path, const Canvas *sheet, Pixel background, const Options *options,
                        Problems *problems);

#endif
