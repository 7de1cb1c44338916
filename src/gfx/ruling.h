/* How a sheet is ruled into cells, and which glyph is in which. */
#ifndef UNDERFOOT_GFX_RULING_H
#define UNDERFOOT_GFX_RULING_H

#include "options.h"

typedef struct Ruling {
    Extent cell;
    int columns;
    int rows;
    int margin;
    int spacing;
    GlyphOrder order;
} Ruling;

/* The cell with that number in the sheet's own order; it has no pixels if there is none. */
Canvas ruling_cell(const Ruling *ruling, const Canvas *sheet, int index);

/* The same, for a glyph of CP437. */
Canvas ruling_glyph(const Ruling *ruling, const Canvas *sheet, int glyph);

/* Takes what the options state. For the rest it tries the usual rulings, until the cells look like ASCII. */
bool ruling_find(Ruling *ruling, const Canvas *sheet, Pixel backdrop, const Options *options);

/* Adds the problem that says why ruling_find failed, and what to write in tileset.yaml. */
void ruling_explain(const char *path, const Canvas *sheet, Pixel backdrop, const Options *options,
                    Problems *problems);

#endif
