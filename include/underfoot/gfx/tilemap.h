/* Covers a canvas with a grid of cells. On a canvas that has DirtyCells, only those are drawn that have
 * changed, or been drawn over, since the last time. */
#ifndef UNDERFOOT_GFX_TILEMAP_H
#define UNDERFOOT_GFX_TILEMAP_H

#include "underfoot/gfx/tile.h"

enum {
    STACK_MAX_LAYERS = 5
};

typedef struct Layer {
    const Tile *tile; /* as large as a cell; NULL for a blank one */
    Color tint;
} Layer;

/* What one cell shows, from the bottom up. The layers share the paint, but for its tint. */
typedef struct Stack {
    Paint paint;
    int count;
    Layer layers[STACK_MAX_LAYERS];
} Stack;

void stack_draw(Canvas *canvas, Rect cell, const Stack *stack);

typedef struct Tilemap {
    Point origin; /* the pixel at the top-left of cell 0, 0 */
    Extent cell;
    Color background;
    /* Is given a stack with no layers, and must set its paint if it adds any. */
    void (*fill_stack)(const void *context, Point cell, Stack *stack);
    const void *context;
} Tilemap;

/* Paints all of the clip rectangle. */
void tilemap_draw(Canvas *canvas, const Tilemap *tilemap);

#endif
