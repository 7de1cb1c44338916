/* A set's tileset.yaml. Whatever is zero is left to be guessed, so a set with no such file has zeroed
 * options. */
#ifndef UNDERFOOT_GFX_SHEET_OPTIONS_H
#define UNDERFOOT_GFX_SHEET_OPTIONS_H

#include "sheet/background.h"
#include "underfoot/base/arena.h"

enum {
    CELL_MAX_SIDE = 512
};

typedef enum GlyphOrder {
    ORDER_AUTO,
    ORDER_ROWS,
    ORDER_COLUMNS,
    ORDER_TCOD,
    ORDER_UNICODE,
} GlyphOrder;

typedef enum Tinting {
    TINT_AUTO,
    TINT_ALL,
    TINT_NONE,
} Tinting;

typedef enum LargeStyle {
    LARGE_ENLARGED,
    LARGE_REPEATED,
    LARGE_PLUS,
} LargeStyle;

typedef enum GlyphUse {
    GLYPHS_AUTO,
    GLYPHS_NONE, /* the set's sheet holds only pictures */
} GlyphUse;

/* A further sheet of the set, which holds only pictures. */
typedef struct AtlasOptions {
    const char *file; /* within the set's folder */
    Extent cell;
    int margin;
    int spacing;
    Background background;
    int line;
} AtlasOptions;

typedef enum SpanKind {
    SPAN_FILE,   /* a whole image */
    SPAN_RUN,    /* consecutive cells, in row-major order */
    SPAN_BLOCK,  /* a rectangle of cells */
    SPAN_PIXELS, /* a rectangle of pixels */
} SpanKind;

/* Where one sprite is. */
typedef struct SpriteSpan {
    const char *name;
    const char *file; /* NULL for the set's first sheet */
    SpanKind kind;
    int first;   /* of a run */
    Extent size; /* of a run or a block, in cells */
    Rect area;   /* of a block or of pixels */
    bool mirror; /* it was drawn looking the other way */
    int line;

    /* As they are written. */
    LIST(int) at;
    LIST(int) pixels;
} SpriteSpan;

typedef struct Options {
    Extent cell;
    int columns;
    int margin;  /* around the sheet */
    int spacing; /* between cells */
    GlyphOrder layout;
    Background background;
    Pixel ink;
    Tinting tint;
    Scaling scaling;
    LargeStyle large;
    GlyphUse glyphs;
    LIST(AtlasOptions) sheets;
    LIST(SpriteSpan) sprites;
} Options;

/* By GlyphOrder and by BackgroundKind. */
extern const char *const ORDER_NAMES[];
extern const char *const BACKGROUND_NAMES[];

/* Whether they list further sheets, or place a sprite in any way but as a run of the first. */
bool options_speak_of_atlases(const Options *options);

bool options_read(Options *options, const char *path, Arena *arena, Problems *problems);

extern const struct Schema OPTIONS_SCHEMA;

#endif
