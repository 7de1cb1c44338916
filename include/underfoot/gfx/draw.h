/* Flat shapes, with smooth edges where they curve. `opacity` runs from 0 to FULL. */
#ifndef UNDERFOOT_GFX_DRAW_H
#define UNDERFOOT_GFX_DRAW_H

#include "underfoot/base/color.h"
#include "underfoot/gfx/canvas.h"

void draw_fill(Canvas *canvas, Rect area, Color color, int opacity);

/* A filled box whose corners are rounded by `radius`. */
void draw_box(Canvas *canvas, Rect area, int radius, Color color, int opacity);

/* The outline of that box, `thickness` pixels wide on the inside of `area`. */
void draw_frame(Canvas *canvas, Rect area, int radius, int thickness, Color color, int opacity);

void draw_disc(Canvas *canvas, Point center, int radius, Color color, int opacity);

/* A disc that fades from `opacity` at its centre to nothing at its edge. */
void draw_glow(Canvas *canvas, Point center, int radius, Color color, int opacity);

/* With round ends. Its points, like a triangle's, are the corners between pixels. */
void draw_line(Canvas *canvas, Point from, Point to, int thickness, Color color, int opacity);

void draw_triangle(Canvas *canvas, const Point corners[3], Color color, int opacity);

/* Diagonal stripes. Areas hatched from one `origin` join up seamlessly. */
typedef struct Hatch {
    Point origin;
    int period; /* in pixels along a row, as is the width */
    int width;
    bool is_mirrored; /* they fall to the right, and do not rise */
} Hatch;

void draw_hatch(Canvas *canvas, Rect area, Hatch hatch, Color color, int opacity);

typedef struct Holes {
    const Rect *areas;
    int count;
    int feather; /* the pixels beyond each over which it fades away */
} Holes;

/* Draws an opaque picture, with its top-left at `at`, only where the holes are. */
void draw_through(Canvas *canvas, Point at, const Canvas *picture, Holes holes, int opacity);

/* `from` at an `amount` of 0, and `to` at FULL. */
Color color_mix(Color from, Color to, int amount);

#endif
