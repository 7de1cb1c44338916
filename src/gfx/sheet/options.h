/* A set's tileset.yaml. Whatever is zero is left to be guessed, so a set with no such file has zeroed
 * options. */
#ifndef UNDERFOOT_GFX_SHEET_OPTIONS_H
#define UNDERFOOT_GFX_SHEET_OPTIONS_H

#include "sheet/background.h"
#include "underfoot/base/arena.h"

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

/* Consecutive cells of the sheet that make one sprite, in row-major order. */
typedef struct SpriteSpan {
    const char *name;
    int first;
    Extent size; /* in cells */
    int line;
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
    LIST(SpriteSpan) sprites;
} Options;

/* By GlyphOrder and by BackgroundKind. */
extern const char *const ORDER_NAMES[];
extern const char *const BACKGROUND_NAMES[];

bool options_read(Options *options, const char *path, Arena *arena, Problems *problems);

extern const struct Schema OPTIONS_SCHEMA;

#endif
