/* Code page 437, the order of the glyphs in a sheet. */
#ifndef UNDERFOOT_GFX_SHEET_CP437_H
#define UNDERFOOT_GFX_SHEET_CP437_H

#include "underfoot/base/cp437.h"
#include "underfoot/gfx/canvas.h"

enum {
    GLYPHS = 256,
    ATLAS_SIDE = 16, /* in cells */
    DIGITS_AND_CAPITALS = 36,
    ALPHANUMERICS = 62,
    LETTERS_NEEDED = 60, /* of those, for a sheet to be usable */
};

/* The digits, then the capitals, then the small letters. */
int cp437_alphanumeric(int index);

/* Where a glyph is in libtcod's own order, or -1. */
int cp437_to_tcod(int glyph);

/* The single line that runs to two or more sides. */
int cp437_line(Sides sides);

/* The glyph's part of an atlas: a picture of all the glyphs, by rows and with nothing between them. */
Canvas cp437_cell(const Canvas *atlas, int glyph);

/* Whether the glyph is meant to be empty. */
bool cp437_is_space(int glyph);

/* Draws a box-drawing, shade or block glyph in white, so that it meets its neighbours exactly.
 * Returns false for any other. */
bool cp437_draw_graphic(Canvas *cell, int glyph);

#endif
