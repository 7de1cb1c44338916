/* The pictures of one scenery at one size of cell, each rasterised when it is first needed. */
#ifndef UNDERFOOT_GFX_LANDSCAPE_TEXTURES_H
#define UNDERFOOT_GFX_LANDSCAPE_TEXTURES_H

#include "draw/budget.h"
#include "draw/cache.h"
#include "underfoot/gfx/landscape.h"

typedef struct TextureName {
    const char *scenery;
    const char *sprite;
    int variant;
} TextureName;

/* Fills a clear canvas with the picture, if there is one. */
typedef void TexturePainter(void *context, TextureName name, Canvas *target);

typedef struct Textures {
    TexturePainter *paint;
    void *context;
    Budget *budget;
    const char *scenery;
    Extent cell;
    Cache cache;
} Textures;

/* Each gives the part of a picture that lies in one cell. A texture repeats without end. */
Canvas texture_cell(Textures *textures, TextureKind kind, int variant, Point cell);
Canvas surface_cell(Textures *textures, const char *id, Point cell);
Canvas decal_cell(Textures *textures, const Decal *decal, Point cell);

/* One cell of a texture that is laid over others, and is mostly clear. Valid for as long as the cache is. */
const Tile *overlay_cell(Textures *textures, TextureKind kind, int variant, Point cell);

#endif
