/* How drawing keeps a canvas's ledger true. */
#ifndef UNDERFOOT_GFX_LEDGER_H
#define UNDERFOOT_GFX_LEDGER_H

#include "underfoot/gfx/canvas.h"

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
