/* A place or a way that need not be whole: in pixels, or in cells. */
#ifndef UNDERFOOT_GFX_SPOT_H
#define UNDERFOOT_GFX_SPOT_H

#include "underfoot/grid/point.h"

#include <math.h>

#define HALF_TURN 3.14159265F

typedef struct Spot {
    float x;
    float y;
} Spot;

static inline Spot spot_of(Point point)
{
    return (Spot){(float)point.x, (float)point.y};
}

static inline Point spot_round(Spot spot)
{
    return (Point){(int)lroundf(spot.x), (int)lroundf(spot.y)};
}

static inline Spot spot_center(Rect rect)
{
    return (Spot){(float)rect.x + (float)rect.width / 2, (float)rect.y + (float)rect.height / 2};
}

static inline Spot spot_in(Point cell)
{
    return spot_center(rect_around(cell, 0));
}

static inline Spot spot_add(Spot a, Spot b)
{
    return (Spot){a.x + b.x, a.y + b.y};
}

static inline Spot spot_sub(Spot a, Spot b)
{
    return (Spot){a.x - b.x, a.y - b.y};
}

static inline Spot spot_scale(Spot spot, float factor)
{
    return (Spot){spot.x * factor, spot.y * factor};
}

/* So many times `way` on from `from`. */
static inline Spot spot_along(Spot from, Spot way, float times)
{
    return spot_add(from, spot_scale(way, times));
}

static inline Spot spot_mix(Spot from, Spot to, float share)
{
    return spot_along(from, spot_sub(to, from), share);
}

static inline float spot_length(Spot way)
{
    return sqrtf(way.x * way.x + way.y * way.y);
}

/* A unit vector, or zero if the two are the same. */
static inline Spot spot_toward(Spot from, Spot to)
{
    const Spot way = spot_sub(to, from);
    return spot_scale(way, 1 / fmaxf(spot_length(way), 1e-4F));
}

/* Clockwise on the screen, in radians. */
static inline Spot spot_turn(Spot way, float angle)
{
    return (Spot){way.x * cosf(angle) - way.y * sinf(angle), way.x * sinf(angle) + way.y * cosf(angle)};
}

#endif
