/* A buffer of pixels, on which a whole frame is composed without a display. Everything that draws on it keeps
 * within its clip rectangle, so callers may draw partly or wholly off the edge.
 *
 *     Canvas frame = canvas_wrap(surface->pixels, surface->w, surface->h, surface->pitch);
 *     const Rect outer = canvas_narrow(&frame, map_area);
 *     ... draw.h, tile.h and font.h ...
 *     frame.clip = outer;
 */
#ifndef UNDERFOOT_GFX_CANVAS_H
#define UNDERFOOT_GFX_CANVAS_H

#include "underfoot/base/problems.h"
#include "underfoot/grid/point.h"

#include <stddef.h>
#include <stdint.h>

/* 0xAARRGGBB, with the colour already multiplied by the alpha. An opaque one is SDL's ARGB8888 or RGB888. */
typedef uint32_t Pixel;

/* Opacities and other proportions run from 0 to FULL. */
enum {
    FULL = 255
};

/* In pixels. */
typedef struct Extent {
    int width;
    int height;
} Extent;

/* Remembers what the cells of a tilemap show, so that those that stay the same need not be drawn again.
 * Set it as one canvas's `dirty_cells` for every frame. */
typedef struct DirtyCells DirtyCells;

DirtyCells *dirty_cells_create(void);
void dirty_cells_free(DirtyCells *dirty_cells);

/* For when the pixels are lost, or changed by other means than this layer's. */
void dirty_cells_forget(DirtyCells *dirty_cells);

typedef struct Canvas {
    Pixel *pixels;
    int width;
    int height;
    int stride;              /* pixels from one row to the next */
    Rect clip;               /* always within the canvas */
    DirtyCells *dirty_cells; /* optional: see tilemap.h */
} Canvas;

/* A new one starts clear. Release either with canvas_free. */
Canvas canvas_new(int width, int height);
Canvas canvas_clone(const Canvas *canvas);
void canvas_free(Canvas *canvas);

/* Both borrow their pixels, and are not freed. `pitch` is in bytes; `area` must lie within the canvas. */
Canvas canvas_wrap(void *pixels, int width, int height, int pitch);
Canvas canvas_part(const Canvas *canvas, Rect area);

/* Shrinks the clip rectangle to what it shares with `area`. Returns the old one, to be put back. */
Rect canvas_narrow(Canvas *canvas, Rect area);

/* Both replace pixels, without blending. */
void canvas_fill(Canvas *canvas, Rect area, Pixel pixel);
void canvas_copy(Canvas *canvas, Point at, const Canvas *source);

bool canvas_save_png(const Canvas *canvas, const char *path, Problems *problems);

static inline Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

static inline Pixel *canvas_at(const Canvas *canvas, int x, int y)
{
    return canvas->pixels + (ptrdiff_t)y * canvas->stride + x;
}

#endif
