/* How drawing keeps a canvas's DirtyCells true. */
#ifndef UNDERFOOT_GFX_DRAW_DIRTY_CELLS_H
#define UNDERFOOT_GFX_DRAW_DIRTY_CELLS_H

#include "underfoot/base/color.h"
#include "underfoot/gfx/canvas.h"

/* Where a tilemap's cells lie. */
typedef struct CellGrid {
    Rect area;
    Point origin;
    Extent cell;
    Color background;
} CellGrid;

/* A hash of what one cell shows. */
typedef uint64_t CellHash;

enum {
    OVERDRAWN = 0
};

/* `area` must not be empty. */
Rect grid_cells_under(const CellGrid *grid, Rect area);

/* One for each cell under the grid's area, in row-major order. All are OVERDRAWN if the grid is new. */
CellHash *dirty_cells_hashes(DirtyCells *dirty_cells, const CellGrid *grid);

void dirty_cells_note_overdraw(DirtyCells *dirty_cells, Rect area);

/* Call it before changing pixels. Returns the part of `area` that may be changed. */
static inline Rect canvas_claim(Canvas *canvas, Rect area)
{
    const Rect shown = rect_intersection(canvas->clip, area);
    if (canvas->dirty_cells != NULL) {
        dirty_cells_note_overdraw(canvas->dirty_cells, shown);
    }
    return shown;
}

#endif
