/* What a cell is composed with, and the steps of composing it. */
#ifndef UNDERFOOT_GFX_LANDSCAPE_COMPOSER_H
#define UNDERFOOT_GFX_LANDSCAPE_COMPOSER_H

#include "landscape/mask.h"
#include "landscape/textures.h"

typedef struct Composer {
    Scenery scenery;
    Textures textures;
    Mask mask;
    Mask spare;
    Canvas rock; /* of the cell that is being composed */
} Composer;

/* decoration.c */
void paint_patches(Composer *composer, Canvas *target, const Plot *plot);
void paint_litter(Composer *composer, Canvas *target, const Plot *plot);
void paint_decals(Composer *composer, Canvas *target, const Plot *plot);
void paint_dressing(Composer *composer, Canvas *target, const Plot *plot);

/* What grows on the rock of one cell, and what is buried in it. */
typedef struct Inlays {
    Layer growth; /* each has no tile if there is none */
    Layer fossil;
    Rect bed; /* all the cells of that fossil */
} Inlays;

Inlays inlays_at(Composer *composer, Point cell);
void paint_rock(Composer *composer, Canvas *target, Point cell);

/* relief.c */
void paint_surfaces(Composer *composer, Canvas *target, const Plot *plot);
void paint_walls(Composer *composer, Canvas *target, const Plot *plot);
void paint_unknown(Composer *composer, Canvas *target, const Plot *plot);

#endif
