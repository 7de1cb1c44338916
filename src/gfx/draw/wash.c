/* Each shape finds the span of each row that it may touch, and covers that four pixels at a time. */
#include "underfoot/gfx/wash.h"

#include "draw/dirty_cells.h"
#include "draw/vectors.h"

static const Floats PIXEL_MIDDLES = {0.5F, 1.5F, 2.5F, 3.5F};

ALWAYS_INLINE Floats clamp_shares(Floats shares)
{
    const Ints is_full = shares >= 1;
    return (Floats)(((Ints)shares & (shares > 0) & ~is_full) | ((Ints)((Floats){0} + 1) & is_full));
}

typedef struct Ink {
    Split color;
    float strength; /* of 256 */
    uint16_t hides; /* all bits or none */
} Ink;

static Ink ink_of(Wash wash)
{
    return (Ink){split((Pixels){0} + (wash.color | PIXEL_BLACK)), fminf(wash.opacity, 1) * 256,
                 wash.is_light ? 0 : UINT16_MAX};
}

ALWAYS_INLINE void cover(Pixel *target, int count, Floats coverage, Ink ink)
{
    Pixels under = {0};
    if (count >= BATCH) {
        under = load(target);
    } else {
        memcpy(&under, target, (size_t)count * sizeof(Pixel));
    }
    const Pixels share = (Pixels) __builtin_convertvector(coverage * ink.strength, Ints);
    const Lanes alpha = pair(share, share);
    const Lanes kept = 256 - (alpha & ink.hides);
    const Split old = split(under);
    const Pixels covered = (Pixels)(saturate((old.even * kept >> 8) + (ink.color.even * alpha >> 8)) |
                                    saturate((old.odd * kept >> 8) + (ink.color.odd * alpha >> 8)) << 8) |
                           (under & PIXEL_BLACK);
    if (count >= BATCH) {
        memcpy(target, &covered, sizeof covered);
    } else {
        memcpy(target, &covered, (size_t)count * sizeof(Pixel));
    }
}

/* The pixels of `area` that lie between two places in a row. */
static Rect span_of(Rect area, int y, float left, float right)
{
    const int first = (int)floorf(fmaxf(left, (float)area.x));
    return rect_intersection(
        area, (Rect){first, y, (int)ceilf(fminf(right, (float)(area.x + area.width))) - first, 1});
}

static Rect claim_between(Canvas *canvas, Spot least, Spot most)
{
    const Point first = spot_round(least);
    const Point last = spot_round(most);
    return canvas_claim(canvas, rect_grow((Rect){first.x, first.y, last.x - first.x, last.y - first.y}, 1));
}

/* Distances are squared shares of the radii, which spares a root for each pixel. */
ALWAYS_INLINE void cover_oval_span(Canvas *canvas, Rect span, const Oval *oval, float sharpness, Ink ink)
{
    const float y = ((float)span.y + 0.5F - oval->center.y) / oval->radii.y;
    const float per_column = 1 / oval->radii.x;
    const float hole = oval->hollow * oval->hollow;
    const float per_width = 1 / (1 - hole);
    const float taper = oval->facing.x != 0 || oval->facing.y != 0 ? 1 / (1 - oval->tips) : 0;
    fetch_rows_ahead(canvas, span.x, span.y, span.width);
    for (int i = 0; i < span.width; i += BATCH) {
        const Floats x = (PIXEL_MIDDLES + ((float)(span.x + i) - oval->center.x)) * per_column;
        const Floats far = x * x + y * y;
        Floats coverage = clamp_shares((1 - far) * sharpness);
        if (hole > 0) {
            const Floats astray = clamp_shares((1 - x * oval->facing.x - y * oval->facing.y) * taper);
            coverage *= clamp_shares(((far - hole) * per_width - astray) * 1.6F);
        }
        cover(canvas_at(canvas, span.x + i, span.y), span.width - i, coverage, ink);
    }
}

void wash_oval(Canvas *canvas, Oval oval, Wash wash)
{
    if (oval.radii.x < 0.5F || oval.radii.y < 0.5F || wash.opacity <= 0 || oval.hollow >= 1) {
        return;
    }
    const Rect area =
        claim_between(canvas, spot_sub(oval.center, oval.radii), spot_add(oval.center, oval.radii));
    const float sharpness = 1 / fmaxf(wash.softness, 2.4F / fminf(oval.radii.x, oval.radii.y));
    const Ink ink = ink_of(wash);
    for (int row = area.y; row < area.y + area.height; row++) {
        const float y = ((float)row + 0.5F - oval.center.y) / oval.radii.y;
        const float outer = sqrtf(fmaxf(0, 1 - y * y)) * oval.radii.x;
        const float inner = sqrtf(fmaxf(0, oval.hollow * oval.hollow - y * y)) * oval.radii.x;
        const float middle = oval.center.x;
        if (inner > 2) {
            cover_oval_span(canvas, span_of(area, row, middle - outer, middle - inner), &oval, sharpness,
                            ink);
        }
        cover_oval_span(canvas,
                        span_of(area, row, inner > 2 ? middle + inner : middle - outer, middle + outer),
                        &oval, sharpness, ink);
    }
}

ALWAYS_INLINE void cover_streak_span(Canvas *canvas, Rect span, const Streak *streak, float softness, Ink ink)
{
    const Spot way = spot_sub(streak->to, streak->from);
    const float per_length = 1 / fmaxf(way.x * way.x + way.y * way.y, 1e-4F);
    const float y = (float)span.y + 0.5F - streak->from.y;
    fetch_rows_ahead(canvas, span.x, span.y, span.width);
    for (int i = 0; i < span.width; i += BATCH) {
        const Floats x = PIXEL_MIDDLES + ((float)(span.x + i) - streak->from.x);
        const Floats along = clamp_shares((x * way.x + y * way.y) * per_length);
        const Floats radius = streak->from_radius + 0.5F + along * (streak->to_radius - streak->from_radius);
        const Floats east = x - along * way.x;
        const Floats south = y - along * way.y;
        const Floats depth = radius * radius - east * east - south * south;
        cover(canvas_at(canvas, span.x + i, span.y), span.width - i,
              clamp_shares(depth / (radius * (2 + radius * softness))), ink);
    }
}

void wash_streak(Canvas *canvas, Streak streak, Wash wash)
{
    if (wash.opacity <= 0 || streak.from_radius < 0 || streak.to_radius < 0) {
        return;
    }
    const float reach = fmaxf(streak.from_radius, streak.to_radius) + 1;
    const Spot from = streak.from;
    const Spot way = spot_sub(streak.to, from);
    const Rect area =
        claim_between(canvas, (Spot){from.x + fminf(0, way.x) - reach, from.y + fminf(0, way.y) - reach},
                      (Spot){from.x + fmaxf(0, way.x) + reach, from.y + fmaxf(0, way.y) + reach});
    const bool is_level = fabsf(way.y) < 1;
    const float half =
        is_level ? (float)canvas->width + fabsf(from.x) : reach * spot_length(way) / fabsf(way.y);
    const Ink ink = ink_of(wash);
    for (int row = area.y; row < area.y + area.height; row++) {
        const float middle = from.x + (is_level ? 0 : ((float)row + 0.5F - from.y) * way.x / way.y);
        cover_streak_span(canvas, span_of(area, row, middle - half, middle + half), &streak, wash.softness,
                          ink);
    }
}
