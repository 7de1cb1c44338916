/* A sheet of pictures, with no glyphs. */
#ifndef UNDERFOOT_GFX_SHEET_ATLAS_H
#define UNDERFOOT_GFX_SHEET_ATLAS_H

#include "sheet/cells.h"

typedef struct Atlas {
    Canvas picture;        /* on a clear background */
    SheetGrid grid;        /* zeroed if its pictures lie in none */
    Background background; /* as it was in the file */
} Atlas;

/* Guesses what the options leave out. Leaves the atlas zeroed if it fails. */
bool atlas_load(Atlas *atlas, const char *path, const AtlasOptions *options, Problems *problems);
void atlas_free(Atlas *atlas);

/* Whether the span lies on the atlas. If not, adds a problem at its line of the options at `path`. */
bool atlas_holds(const Atlas *atlas, const SpriteSpan *span, const char *path, Problems *problems);

/* The size of what atlas_cut gives. */
Extent atlas_cut_size(const Atlas *atlas, const SpriteSpan *span);

/* A picture to free, of a span that the atlas holds. Cells are joined without their spacing. */
Canvas atlas_cut(const Atlas *atlas, const SpriteSpan *span);

#endif
