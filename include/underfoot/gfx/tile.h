/* Draws one small picture, such as a cell of the map, under coloured light.
 *
 *     Paint paint = paint_plain(creature_color);
 *     paint.light[CORNER_TOP_LEFT] = (Light){300, 220, 160};
 *     tile_draw(&frame, tileset_tile(set, &subject), at, &paint);
 */
#ifndef UNDERFOOT_GFX_TILE_H
#define UNDERFOOT_GFX_TILE_H

#include "underfoot/base/color.h"
#include "underfoot/gfx/canvas.h"

typedef struct Tile {
    Canvas picture;
    Rect ink;         /* the part of the picture that is not clear */
    uint64_t print;   /* a hash of the picture */
    bool is_opaque;   /* hides all that is under it */
    bool is_glyph;    /* from a sheet or a font, where no sprite was found */
    bool is_tintable; /* takes the paint's tint; art keeps its own colours */
    Point start; /* where its pixels begin, in one that is cropped to its reach and so can only be drawn */
} Tile;

/* The part that drawing reads: the ink, widened to a width that is quicker where the picture has room. */
Rect tile_reach(const Tile *tile);

enum {
    LIGHT_PLAIN = 256, /* leaves a colour as it is */
    LIGHT_MAX = 511,   /* about doubles it; more is taken as this */
};

typedef struct Light {
    int red;
    int green;
    int blue;
} Light;

typedef enum Corner {
    CORNER_TOP_LEFT,
    CORNER_TOP_RIGHT,
    CORNER_BOTTOM_LEFT,
    CORNER_BOTTOM_RIGHT,
    CORNERS,
} Corner;

/* Applied in this order. The amounts run from 0 to FULL. */
typedef struct Paint {
    Color tint;
    int grey;             /* how much of its colour the tile loses */
    Light light[CORNERS]; /* blended smoothly across the tile */
    Color flash_color;
    int flash; /* how far the tile turns to flash_color */
    int opacity;
} Paint;

/* Opaque, in plain light, with no grey and no flash. */
Paint paint_plain(Color tint);

/* Gives all four corners the same light. */
void paint_set_light(Paint *paint, Light light);

/* `at` is where the tile's top-left pixel goes. */
void tile_draw(Canvas *canvas, const Tile *tile, Point at, const Paint *paint);

/* A blank of the ground's colour and the tile on it, in one pass. The paint must be opaque, with no grey and
 * no flash. */
void tile_draw_on(Canvas *canvas, const Tile *tile, Point at, const Paint *paint, Color ground);

/* The solid part of the picture, in one colour. What is faint, such as a shadow or a glow, is left out. */
void tile_draw_silhouette(Canvas *canvas, const Tile *tile, Point at, Color color);

/* Whether that pixel of the picture is in its silhouette. */
bool tile_is_solid(const Tile *tile, Point at);

/* Fills an area as if it were a white, tintable tile: lit ground behind a glyph. */
void tile_draw_blank(Canvas *canvas, Rect area, const Paint *paint);

#endif
