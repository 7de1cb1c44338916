/* Each pixel of the target is mapped back, and blended from the four pixels of the source round that place.
 */
#include "draw/warp.h"

#include "draw/pixel.h"

#include <string.h>

enum {
    FRACTION_BITS = 16,
    WEIGHT_BITS = 8,
    WEIGHT_ONE = 1 << WEIGHT_BITS,
    STEP_MAX = 1000, /* source pixels to one of the target; a picture squashed flatter is not drawn */
};

/* The channels of two neighbouring pixels. */
typedef uint8_t PairBytes __attribute__((vector_size(8)));
typedef uint16_t PairLanes __attribute__((vector_size(16)));
typedef uint64_t Halves __attribute__((vector_size(16)));

typedef struct Span {
    double first;
    double end;
} Span;

static int to_int_within(double value, int low, int high)
{
    return (int)fmin(fmax(value, low), high);
}

Rect warp_bounds(const Warp *warp, Rect limit)
{
    const Box whole = {{0, 0}, {warp->source.width, warp->source.height}};
    Vector low = {INFINITY, INFINITY};
    Vector high = {-INFINITY, -INFINITY};
    FOR_EACH_CELL (corner, ((Rect){0, 0, 2, 2})) {
        const Vector at = affine_apply(warp->map, box_point(whole, (Vector){corner.x, corner.y}));
        low = (Vector){fmin(low.x, at.x), fmin(low.y, at.y)};
        high = (Vector){fmax(high.x, at.x), fmax(high.y, at.y)};
    }
    const Point end = {limit.x + limit.width, limit.y + limit.height};
    const Point first = {to_int_within(floor(low.x), limit.x, end.x),
                         to_int_within(floor(low.y), limit.y, end.y)};
    return (Rect){first.x, first.y, to_int_within(ceil(high.x), first.x, end.x) - first.x,
                  to_int_within(ceil(high.y), first.y, end.y) - first.y};
}

/* Keeps the steps for which `start + steps * step` is between 0 and `most`. */
static Span narrow(Span span, double start, double step, int most)
{
    if (step == 0) {
        return start >= 0 && start <= most ? span : (Span){0, 0};
    }
    const double enters = -start / step;
    const double leaves = (most - start) / step;
    return (Span){fmax(span.first, fmin(enters, leaves)), fmin(span.end, fmax(enters, leaves))};
}

static inline PairLanes widen(uint64_t pair)
{
    return __builtin_convertvector((PairBytes)pair, PairLanes);
}

static inline Pixel sample(const Pixel *corner, int stride, uint16_t across, uint16_t down)
{
    uint64_t upper;
    uint64_t lower;
    memcpy(&upper, corner, sizeof upper);
    memcpy(&lower, corner + stride, sizeof lower);
    if (upper == lower && (Pixel)upper == upper >> 32) {
        return *corner;
    }
    const PairLanes pair =
        (widen(upper) * (uint16_t)(WEIGHT_ONE - down) + widen(lower) * down) >> WEIGHT_BITS;
    const PairLanes swapped = (PairLanes)(Halves){((Halves)pair)[1], ((Halves)pair)[0]};
    const PairLanes mean = (pair * (uint16_t)(WEIGHT_ONE - across) + swapped * across) >> WEIGHT_BITS;
    const PairBytes bytes = __builtin_convertvector(mean, PairBytes);
    Pixel pixel;
    memcpy(&pixel, &bytes, sizeof pixel);
    return pixel;
}

static int to_fixed(double value)
{
    return (int)lround(value * (1 << FRACTION_BITS));
}

static inline uint16_t weight_of(int fixed)
{
    return (uint16_t)((unsigned)fixed >> (FRACTION_BITS - WEIGHT_BITS) & (WEIGHT_ONE - 1));
}

static void draw_run(Pixel *run, int count, Warp warp, Vector start, Vector step)
{
    const Canvas *source = &warp.source;
    const Point stride = {to_fixed(step.x), to_fixed(step.y)};
    Point at = {to_fixed(start.x), to_fixed(start.y)};
    for (int i = 0; i < count; i++, at = point_add(at, stride)) {
        const unsigned x = (unsigned)at.x >> FRACTION_BITS;
        const unsigned y = (unsigned)at.y >> FRACTION_BITS;
        if (x + 1 >= (unsigned)source->width || y + 1 >= (unsigned)source->height) {
            continue;
        }
        Pixel pixel =
            sample(canvas_at(source, (int)x, (int)y), source->stride, weight_of(at.x), weight_of(at.y));
        pixel = warp.opacity == FULL ? pixel : pixel_scale(pixel, warp.opacity);
        if (pixel != PIXEL_CLEAR) {
            run[i] = pixel >= PIXEL_BLACK ? pixel : pixel_over(pixel, run[i]);
        }
    }
}

void warp_draw(Canvas *target, const Warp *warp)
{
    /* Between the centres of pixels. */
    const Affine back = affine_between((Vector){-0.5, -0.5}, affine_inverse(warp->map), (Vector){-0.5, -0.5});
    const bool has_area =
        hypot(back.across.x, back.across.y) < STEP_MAX && hypot(back.down.x, back.down.y) < STEP_MAX;
    const Rect area = has_area ? warp_bounds(warp, target->clip) : (Rect){0};
    for (int y = area.y; y < area.y + area.height; y++) {
        const Vector start = affine_apply(back, (Vector){area.x, y});
        Span span = narrow((Span){0, area.width}, start.x, back.across.x, warp->source.width - 1);
        span = narrow(span, start.y, back.across.y, warp->source.height - 1);
        const int first = to_int_within(ceil(span.first), 0, area.width);
        const int count = to_int_within(ceil(span.end), first, area.width) - first;
        if (count > 0) {
            draw_run(canvas_at(target, area.x + first, y), count, *warp,
                     vector_add(start, vector_times(back.across, first)), back.across);
        }
    }
}
