/* Soft shapes and bent tiles, for things in motion. They lie anywhere between pixels, so that they move
 * smoothly, and are quick enough to draw by the hundred. */
#ifndef UNDERFOOT_GFX_WASH_H
#define UNDERFOOT_GFX_WASH_H

#include "underfoot/gfx/spot.h"
#include "underfoot/gfx/tile.h"

typedef struct Wash {
    Color color;
    float opacity;  /* from 0 to 1 */
    float softness; /* the share of the shape, from its edge, over which it fades in */
    bool is_light;  /* it adds to what is under it, and hides none of that */
} Wash;

typedef struct Oval {
    Spot center;
    Spot radii;
    float hollow; /* above 0, it is a ring that fades inward to this share of its radii */
    Spot facing;  /* a unit vector makes the ring a crescent, thickest that way */
    float tips;   /* the cosine of the angle from there to the crescent's tips */
} Oval;

void wash_oval(Canvas *canvas, Oval oval, Wash wash);

/* A line with round ends, whose radius goes from one value to another. */
typedef struct Streak {
    Spot from;
    Spot to;
    float from_radius;
    float to_radius;
} Streak;

void wash_streak(Canvas *canvas, Streak streak, Wash wash);

/* Draws the tile with its corners at those places, in the order of Corner. Tiles that share two corners join
 * with no seam. */
void tile_draw_bent(Canvas *canvas, const Tile *tile, const Spot corners[CORNERS], const Paint *paint);

#endif
