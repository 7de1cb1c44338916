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
    Canvas rock; /* of the cell that is being composed */
} Easel;

/* decoration.c */
void paint_patches(Easel *easel, Canvas *target, const Plot *plot);
void paint_litter(Easel *easel, Canvas *target, const Plot *plot);
void paint_decals(Easel *easel, Canvas *target, const Plot *plot);
void paint_dressing(Easel *easel, Canvas *target, const Plot *plot);

/* What grows on the rock of one cell, and what is buried in it. */
typedef struct Inlays {
    Layer growth; /* each has no tile if there is none */
    Layer fossil;
    Rect bed; /* all the cells of that fossil */
} Inlays;

Inlays inlays_at(Easel *easel, Point cell);
void paint_rock(Easel *easel, Canvas *target, Point cell);

/* relief.c */
void paint_surfaces(Easel *easel, Canvas *target, const Plot *plot);
void paint_walls(Easel *easel, Canvas *target, const Plot *plot);
void paint_unknown(Easel *easel, Canvas *target, const Plot *plot);

#endif
