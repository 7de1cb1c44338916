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

typedef struct Ledger Ledger;

typedef struct Canvas {
    Pixel *pixels;
    int width;
    int height;
    int stride;     /* pixels from one row to the next */
    Rect clip;      /* always within the canvas */
    Ledger *ledger; /* optional: see mosaic.h */
} Canvas;

/* Starts clear. Release with canvas_free. */
Canvas canvas_new(int width, int height);
void canvas_free(Canvas *canvas);

/* Both borrow their pixels, and are not freed. `pitch` is in bytes; `area` must lie within the canvas. */
Canvas canvas_wrap(void *pixels, int width, int height, int pitch);
Canvas canvas_part(const Canvas *canvas, Rect area);

/* Shrinks the clip rectangle to what it shares with `area`. Returns the old one, to be put back. */
Rect canvas_narrow(Canvas *canvas, Rect area);

/* Replaces the pixels at `at` with those of another canvas, without blending. */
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
