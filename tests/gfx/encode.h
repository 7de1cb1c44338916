/* Writes image files in the forms that SDL_image can read but not write. */
#ifndef UNDERFOOT_TESTS_GFX_ENCODE_H
#define UNDERFOOT_TESTS_GFX_ENCODE_H

#include "underfoot/gfx/canvas.h"

typedef enum PngColor {
    PNG_GREY = 0,
    PNG_RGB = 2,
    PNG_PALETTE = 3,
    PNG_GREY_ALPHA = 4,
    PNG_RGBA = 6,
} PngColor;

/* Each takes white ink on clear, and writes it on black where the form has no transparency. */

/* `has_key` adds a tRNS chunk that makes black transparent. */
void encode_png(const char *path, const Canvas *ink, PngColor color, int depth, bool has_key);
void encode_gif(const char *path, const Canvas *ink);
void encode_jpeg(const char *path, const Canvas *ink);

/* In one of SDL's pixel formats. Any alpha is left at zero. */
void encode_bmp(const char *path, const Canvas *ink, uint32_t format);

#endif
