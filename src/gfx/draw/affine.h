/* Maps of the plane that move, turn and scale. */
#ifndef UNDERFOOT_GFX_DRAW_AFFINE_H
#define UNDERFOOT_GFX_DRAW_AFFINE_H

#include <math.h>

typedef struct Vector {
    double x;
    double y;
} Vector;

typedef struct Box {
    Vector corner; /* top-left */
    Vector size;
} Box;

/* Where one step along each axis leads, and where the origin goes. */
typedef struct Affine {
    Vector across;
    Vector down;
    Vector origin;
} Affine;

static inline Vector vector_times(Vector vector, double factor)
{
    return (Vector){vector.x * factor, vector.y * factor};
}

static inline Vector vector_add(Vector a, Vector b)
{
    return (Vector){a.x + b.x, a.y + b.y};
}

/* `share` runs from (0, 0) at its top-left to (1, 1). */
static inline Vector box_point(Box box, Vector share)
{
    return vector_add(box.corner, (Vector){box.size.x * share.x, box.size.y * share.y});
}

static inline Affine affine_move(Vector by)
{
    return (Affine){{1, 0}, {0, 1}, by};
}

static inline Affine affine_scale(double across, double down)
{
    return (Affine){{across, 0}, {0, down}, {0, 0}};
}

/* Clockwise on the screen. */
static inline Affine affine_turn(double degrees)
{
    const double angle = degrees * M_PI / 180;
    return (Affine){{cos(angle), sin(angle)}, {-sin(angle), cos(angle)}, {0, 0}};
}

static inline Vector affine_step(Affine map, Vector step)
{
    return vector_add(vector_times(map.across, step.x), vector_times(map.down, step.y));
}

static inline Vector affine_apply(Affine map, Vector point)
{
    return vector_add(affine_step(map, point), map.origin);
}

static inline Affine affine_then(Affine first, Affine second)
{
    return (Affine){affine_step(second, first.across), affine_step(second, first.down),
                    affine_apply(second, first.origin)};
}

/* Does `map` with `from` as its origin, and puts that at `to`. */
static inline Affine affine_between(Vector from, Affine map, Vector to)
{
    return affine_then(affine_then(affine_move(vector_times(from, -1)), map), affine_move(to));
}

/* How many times larger it makes an area; negative if it mirrors. */
static inline double affine_determinant(Affine map)
{
    return map.across.x * map.down.y - map.across.y * map.down.x;
}

static inline Affine affine_inverse(Affine map)
{
    const double share = 1 / affine_determinant(map);
    Affine inverse = {
        {map.down.y * share, -map.across.y * share}, {-map.down.x * share, map.across.x * share}, {0, 0}};
    inverse.origin = vector_times(affine_step(inverse, map.origin), -1);
    return inverse;
}

#endif
