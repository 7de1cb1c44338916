/* Work on whole small pictures, done once before they are cached. None of it heeds a clip rectangle. */
#ifndef UNDERFOOT_GFX_DRAW_PICTURE_H
#define UNDERFOOT_GFX_DRAW_PICTURE_H

#include "underfoot/gfx/tile.h"

typedef enum Scaling {
    SCALING_AUTO,
    SCALING_SHARP,  /* an enlarged pixel is a square */
    SCALING_SMOOTH, /* enlarged pixels blend into each other */
} Scaling;

static inline Extent picture_size(const Canvas *picture)
{
    return (Extent){picture->width, picture->height};
}

/* The largest size of the same shape that fits in `room`. */
Extent size_fit(Extent shape, Extent room);

/* The same, but for sharp scaling a whole multiple of the shape, if one fits. */
Extent size_fit_scaled(Extent shape, Extent room, Scaling scaling);

/* The part of a picture, of that size, at its centre. */
Canvas picture_middle(const Canvas *picture, Extent size);

/* One cell of a picture that is divided into cells of that size. */
Canvas picture_cell(const Canvas *picture, Extent size, Point cell);

/* Fills `target` with all of `source`. Every source pixel counts, so no line is lost in shrinking. */
void picture_resample(Canvas *target, const Canvas *source, Scaling scaling);

/* Quick but coarse: lays the nearest pixels of `source` over `area`. This alone heeds the clip rectangle. */
void picture_stretch_over(Canvas *canvas, Rect area, const Canvas *source);

/* Replaces a picture that owns its pixels with one that is turned a quarter clockwise. */
void picture_turn(Canvas *picture);

/* Swaps left and right. */
void picture_mirror(Canvas *picture);

/* The smallest rectangle that holds every pixel further than `tolerance` from the background. */
Rect picture_ink(const Canvas *picture, Pixel background, int tolerance);

bool picture_is_blank(const Canvas *picture);
bool picture_is_opaque(const Canvas *picture);

/* A tile that borrows the picture, and is neither a glyph nor tintable. */
Tile picture_to_tile(Canvas picture);

#endif
