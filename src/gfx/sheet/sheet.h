/* A CP437 sheet, read from an image or rasterised from a font. */
#ifndef UNDERFOOT_GFX_SHEET_SHEET_H
#define UNDERFOOT_GFX_SHEET_SHEET_H

#include "sheet/cp437.h"
#include "sheet/sheet_grid.h"

typedef struct Sheet {
    Canvas picture; /* on a clear background */
    SheetGrid grid;
    Background background; /* as it was in the file */
    bool was_hatched;
    Scaling scaling;
    bool is_tintable[GLYPHS];
} Sheet;

/* Leaves the sheet zeroed if it fails. Call sheet_prepare_ink next. */
bool sheet_load(Sheet *sheet, const char *path, const Options *options, Problems *problems);
void sheet_free(Sheet *sheet);

/* Sorts the glyphs into art and tintable ink, and turns that ink white. */
void sheet_prepare_ink(Sheet *sheet, const Options *options);

/* Has no pixels if the sheet has no cell for that glyph. */
Canvas sheet_glyph(const Sheet *sheet, int glyph);

/* Whether the glyph has ink, or is meant to have none. */
bool sheet_has(const Sheet *sheet, int glyph);

/* Whether the cells of the letters look like them. False for a zeroed sheet. */
bool sheet_has_letters(const Sheet *sheet);

/* The size of the cells before any doubling or tripling of their pixels. */
Extent sheet_native_cell(const Sheet *sheet);

/* Whether the single box-drawing lines are there: many sheets keep other pictures in their cells. */
bool sheet_has_lines(const Sheet *sheet);

#endif
