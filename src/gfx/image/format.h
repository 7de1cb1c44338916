/* What a file is, told from its bytes and never from its name. */
#ifndef UNDERFOOT_GFX_IMAGE_FORMAT_H
#define UNDERFOOT_GFX_IMAGE_FORMAT_H

#include "underfoot/base/file.h"
#include "underfoot/gfx/canvas.h"

enum {
    IMAGE_MAX_SIDE = 8192,
    IMAGE_MAX_MIB = 272, /* the largest image, as a BMP */
    SVG_MAX_MIB = 8,
};

typedef enum Format {
    FORMAT_UNKNOWN,
    FORMAT_PNG,
    FORMAT_BMP,
    FORMAT_JPEG,
    FORMAT_GIF,
    FORMAT_SVG,
    FORMAT_FONT,
} Format;

/* As file_read, but it stops early where the start of a large file is enough to refuse it. */
bool format_read(const char *path, Bytes *bytes, Problems *problems);

Format format_of(Bytes bytes);

/* In pixels, of a bitmap that format_check has passed. */
Extent format_size(Bytes bytes);

/* Refuses an image that is cut short or too large, without decoding it. The decoders cannot be left to:
 * they fill in the missing part of a JPEG, and allocate whatever a header claims. */
bool format_check(const char *path, Bytes bytes, Problems *problems);

#endif
