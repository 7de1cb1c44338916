/* What an SVG uses that SDL_image passes over in silence, or draws wrongly. */
#ifndef UNDERFOOT_GFX_SVG_UNSUPPORTED_H
#define UNDERFOOT_GFX_SVG_UNSUPPORTED_H

#include "svg/markup.h"

typedef struct SvgUnsupported {
    char list[256];    /* "<use>, clip-path"; empty if there is nothing */
    const char *first; /* in the text */
} SvgUnsupported;

/* For a text whose cost is allowed. */
SvgUnsupported svg_find_unsupported(Slice text);

#endif
