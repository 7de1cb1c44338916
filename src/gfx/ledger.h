/* How drawing keeps a canvas's ledger true. */
#ifndef UNDERFOOT_GFX_LEDGER_H
#define UNDERFOOT_GFX_LEDGER_H

#include "underfoot/base/color.h"
#include "underfoot/gfx/canvas.h"

/* Where a mosaic's cells lie. */
typedef struct Grid {
    Rect area;
    Point origin;
    Extent cell;
    Color backdrop;
} Grid;

/* A hash of what one cell shows. */
typedef uint64_t Entry;

enum {
    OVERDRAWN = 0
};

/* `area` must not be empty. */
Rect grid_cells_under(const Grid *grid, Rect area);

/* One for each cell under the grid's area, in row-major order. All are OVERDRAWN if the grid is new. */
Entry *ledger_entries(Ledger *ledger, const Grid *grid);

void ledger_note_overdraw(Ledger *ledger, Rect area);

/* Call it before changing pixels. Returns the part of `area` that may be changed. */
static inline Rect canvas_claim(Canvas *canvas, Rect area)
{
    const Rect shown = rect_intersection(canvas->clip, area);
    if (canvas->ledger != NULL) {
        ledger_note_overdraw(canvas->ledger, shown);
    }
    return shown;
}

#endif
