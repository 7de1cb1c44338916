/* The sprites that a set's options name: cells of its sheets, and whole files. */
#ifndef UNDERFOOT_GFX_TILESET_SPANS_H
#define UNDERFOOT_GFX_TILESET_SPANS_H

#include "sheet/atlas.h"
#include "tileset/set_files.h"
#include "tileset/sprites.h"

enum {
    SPANS_MAX_MEGAPIXELS = 64
};

/* Spans that name no file are cut from `glyphs`, if that has a picture. `cell` is set to that of the options,
 * or else of the first sprite's atlas that has a grid. */
bool spans_add(Sprites *sprites, const SetFiles *files, const Options *options, const Sheet *glyphs,
               Extent *cell, Problems *problems);

/* As atlas_cut, but a small picture that is given in pixels is set in the middle of a `cell`, which may be
 * zeroed. A ring that was cut close to its ink would otherwise be blown up to the size of a sword. */
Canvas span_cut(const Atlas *atlas, const SpriteSpan *span, Extent cell);

/* The path of the image that the span is in, or NULL if the set has no such file. Not for a span of glyphs.
 */
const char *span_path(const SpriteSpan *span, const SetFiles *files, const Options *options);

/* What the options say of the image at that path. */
AtlasOptions span_atlas_options(const char *path, const SetFiles *files, const Options *options);

/* The images and fonts that may be the set's glyph sheet. They are borrowed from `files`: free only the
 * array. */
Paths spans_spare_sheets(const SetFiles *files, const Options *options);

#endif
