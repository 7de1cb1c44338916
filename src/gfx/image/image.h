/* Turns image files into canvases. Each function returns a canvas to free, with no pixels if it failed. */
#ifndef UNDERFOOT_GFX_IMAGE_IMAGE_H
#define UNDERFOOT_GFX_IMAGE_IMAGE_H

#include "image/format.h"
#include "underfoot/gfx/canvas.h"

struct SDL_Surface;

/* Both take any format but SVG. `path` is for the problem. */
Canvas image_decode(const char *path, Bytes bytes, Problems *problems);
Canvas image_load(const char *path, Problems *problems);

/* As large as fits in `room`, in its own shape. Call it through svg.h, which bounds the time that it takes.
 */
Canvas image_rasterise_svg(Bytes bytes, Extent room);

/* The surface has four bytes to a pixel, with alpha, or is NULL. Frees it. */
Canvas image_from_surface(struct SDL_Surface *surface);

#endif
