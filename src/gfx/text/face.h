/* A font file, from which single characters are rasterised at any size. */
#ifndef UNDERFOOT_GFX_TEXT_FACE_H
#define UNDERFOOT_GFX_TEXT_FACE_H

#include "underfoot/gfx/canvas.h"

#include <SDL_ttf.h>

typedef struct Face {
    TTF_Font *font;
    int size;
} Face;

typedef struct Letter {
    Canvas picture; /* white ink; release with canvas_free */
    int left;       /* of the picture, from the pen */
    int baseline;   /* from the top of the picture */
    int advance;
} Letter;

bool face_open(Face *face, const char *path, Problems *problems);

/* Safe on a zeroed Face. */
void face_close(Face *face);

/* The font, with its em set to `size` pixels. */
TTF_Font *face_at(Face *face, int size);

/* False of a zeroed Face. */
bool face_has(const Face *face, uint32_t code_point);

Letter face_render(Face *face, int size, uint32_t code_point);

#endif
