/* What a cell is composed with, and the steps of composing it. */
#ifndef UNDERFOOT_GFX_LANDSCAPE_EASEL_H
#define UNDERFOOT_GFX_LANDSCAPE_EASEL_H

#include "landscape/mask.h"
#include "landscape/textures.h"

typedef struct Easel {
    Scenery scenery;
    Textures textures;
    Mask mask;
    Mask spare;
} Easel;

/* decoration.c */
void paint_patches(Easel *easel, Canvas *target, const Plot *plot);
void paint_litter(Easel *easel, Canvas *target, const Plot *plot);
void paint_decals(Easel *easel, Canvas *target, const Plot *plot);
void paint_dressing(Easel *easel, Canvas *target, const Plot *plot);

/* relief.c */
void paint_surfaces(Easel *easel, Canvas *target, const Plot *plot);
void paint_walls(Easel *easel, Canvas *target, const Plot *plot);
void paint_unknown(Easel *easel, Canvas *target, const Plot *plot);

#endif
