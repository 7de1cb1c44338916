/* How a sheet is divided into cells, and which glyph is in which. */
#ifndef UNDERFOOT_GFX_SHEET_CELLS_H
#define UNDERFOOT_GFX_SHEET_CELLS_H

#include "sheet/options.h"

typedef struct SheetGrid {
    Extent cell;
    int columns;
    int rows;
    int margin;
    int spacing;
    GlyphOrder order;
} SheetGrid;

/* The cell with that number in the sheet's own order; it has no pixels if there is none. */
Canvas sheet_grid_cell(const SheetGrid *grid, const Canvas *sheet, int index);

/* The same, for a glyph of CP437. */
Canvas sheet_grid_glyph(const SheetGrid *grid, const Canvas *sheet, int glyph);

/* Sets the columns and rows to as many as fit, given the rest. */
void sheet_grid_fill(SheetGrid *grid, Extent sheet);

/* The pixels of a block of cells, with any spacing inside it. */
Rect sheet_grid_area(const SheetGrid *grid, Rect cells);

#endif
