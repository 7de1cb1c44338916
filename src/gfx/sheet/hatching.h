/* Some sheets have a faint pattern behind every glyph. The space shows it by itself. */
#ifndef UNDERFOOT_GFX_SHEET_HATCHING_H
#define UNDERFOOT_GFX_SHEET_HATCHING_H

#include "sheet/cells.h"

/* A copy of the sheet with the background in place of the pattern. It has no pixels unless the space holds a
 * pattern that is behind the letters too, and is far weaker than they are. */
Canvas hatching_lift(const SheetGrid *grid, const Canvas *sheet, Pixel background);

#endif
