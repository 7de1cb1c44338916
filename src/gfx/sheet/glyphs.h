/* Draws subjects with a set's own sheet, or with a shipped one wherever that has nothing. */
#ifndef UNDERFOOT_GFX_SHEET_GLYPHS_H
#define UNDERFOOT_GFX_SHEET_GLYPHS_H

#include "sheet/sheet.h"
#include "underfoot/gfx/tileset.h"

typedef struct Glyphs {
    Sheet own;        /* zeroed if the set has none */
    Sheet spare;      /* read when it is first needed */
    char *spare_path; /* NULL once it has been tried */
    LargeStyle large;
} Glyphs;

/* Call after loading `own`: the spare sheet is the shipped one whose cells are nearest in shape. */
void glyphs_choose_spare(Glyphs *glyphs, const char *shipped, Extent cell);
void glyphs_free(Glyphs *glyphs);

/* Fills the target with one glyph, and returns whether that is tintable. */
bool glyphs_draw(Glyphs *glyphs, Canvas *target, int glyph);

/* Draws all of a subject on a target that is divided into cells. Returns the cells that are tintable. */
Shape glyphs_draw_subject(Glyphs *glyphs, Canvas *target, Extent cell, const Subject *subject);

#endif
