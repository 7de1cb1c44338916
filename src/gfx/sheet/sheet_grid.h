/* How a sheet is divided into cells, and which glyph is in which. */
#ifndef UNDERFOOT_GFX_SHEET_SHEET_GRID_H
#define UNDERFOOT_GFX_SHEET_SHEET_GRID_H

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

/* Takes what the options state. For the rest it tries the usual grids, until the cells look like ASCII. */
bool sheet_grid_find(SheetGrid *grid, const Canvas *sheet, Pixel background, const Options *options);

/* Adds the problem that says why sheet_grid_find failed, and what to write in tileset.yaml. */
void sheet_grid_explain(const char *path, const Canvas *sheet, Pixel background, const Options *options,
                        Problems *problems);

#endif
