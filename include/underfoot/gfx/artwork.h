/* The large pictures of the screens: the logo and the painted scenes. Each is a sprite of the set or, failing
 * that, of the default set, so that sets of glyphs have them too. A picture is kept at its latest size. */
#ifndef UNDERFOOT_GFX_ARTWORK_H
#define UNDERFOOT_GFX_ARTWORK_H

#include "underfoot/gfx/tileset.h"

typedef enum Artwork {
    ARTWORK_LOGO,
    ARTWORK_TITLE_GIANT,
    ARTWORK_TITLE_BACKDROP,
    ARTWORK_VICTORY_BACKDROP,
    ARTWORK_DEATH_BACKDROP,
    ARTWORK_COUNT,
} Artwork;

/* Of its sprite. */
const char *artwork_name(Artwork artwork);

/* Centres it in the area, which may reach off the canvas. Returns false if no set has it. */
bool artwork_draw(Canvas *canvas, Tileset *set, Artwork artwork, Rect area);

/* Paints the whole canvas with a picture of 16:9, in soft focus. The point `focus` per cent of the way across
 * the picture is as far across the canvas, however much is cut off. */
void artwork_cover(Canvas *canvas, Tileset *set, Artwork artwork, int focus);

/* Frees the pictures that were kept. */
void artwork_forget(Tileset *set);

#endif
