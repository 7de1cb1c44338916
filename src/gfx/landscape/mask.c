#include "landscape/mask.h"

#include "draw/vectors.h"
#include "underfoot/gfx/noise.h"

enum {
    WOBBLE_STEPS = 256 /* in a cell */
};

/* For one row or column of pixels: how much each of the three cells along that axis counts. */
typedef struct Weights {
    float of_cell[3];
    float wobble;
} Weights;

/* The same for a batch of columns. */
typedef struct Columns {
    float of_cell[3][BATCH];
    float wobble[BATCH];
} Columns;

Mask mask_create(Extent size)
{
    const int batches = (size.width + BATCH - 1) / BATCH;
    const int stride = batches * BATCH;
    const int count = stride * size.height;
    return (Mask){size, stride, .levels = NEW(float, count), .columns = NEW(Columns, batches)};
}

void mask_free(Mask *mask)
{
    free(mask->levels);
    free(mask->columns);
    *mask = (Mask){0};
}

static float clamp_unit(float value)
{
    const float positive = value > 0 ? value : 0;
    return positive < 1 ? positive : 1;
}

/* The level at that depth within a straight edge. */
static float level_at(float depth, float blur)
{
    const float part = clamp_unit((depth + blur) / (2 * blur));
    return part * part * (3 - 2 * part);
}

/* From -1 to 1: slow swells, and chips. */
static float wobble_at(int axis, int cell, float place)
{
    const Point along = {cell * WOBBLE_STEPS + (int)((place + 1) * WOBBLE_STEPS), 0};
    const int swell = noise_at((uint64_t)axis, along, WOBBLE_STEPS * 3 / 5);
    const int chip = noise_at((uint64_t)axis + 2, along, WOBBLE_STEPS / 5);
    return (float)(swell * 3 + chip - 2 * FULL) / (2 * FULL);
}

static Weights weights_at(int axis, int cell, float place, const Outline *outline)
{
    const float past_first = level_at(place, outline->blur);
    const float past_second = level_at(place - 1, outline->blur);
    return (Weights){{1 - past_first, past_first - past_second, past_second},
                     outline->wobble > 0 ? outline->wobble * wobble_at(axis, cell, place) : 0};
}

ALWAYS_INLINE Floats load_floats(const float *values)
{
    Floats batch;
    memcpy(&batch, values, sizeof batch);
    return batch;
}

/* `where` is the result of a comparison. */
ALWAYS_INLINE Floats choose(Ints where, Floats then, Floats otherwise)
{
    return (Floats)((where & (Ints)then) | (~where & (Ints)otherwise));
}

ALWAYS_INLINE bool is_none(Ints batch)
{
    uint64_t halves[2];
    memcpy(halves, &batch, sizeof halves);
    return (halves[0] | halves[1]) == 0;
}

static void trace_row(float *levels, const Mask *mask, Weights row, Around cells)
{
    float shares[3] = {0};
    for (int i = 0; i < AROUND_CELLS; i++) {
        shares[i % 3] += (cells >> i & 1U) != 0 ? row.of_cell[i / 3] : 0;
    }
    const Columns *columns = mask->columns;
    for (const float *end = levels + mask->stride; levels != end; levels += BATCH, columns++) {
        Floats level = shares[0] * load_floats(columns->of_cell[0]) +
                       shares[1] * load_floats(columns->of_cell[1]) +
                       shares[2] * load_floats(columns->of_cell[2]);
        level += level * (1 - level) * (load_floats(columns->wobble) + row.wobble);
        memcpy(levels, &level, sizeof level);
    }
}

void mask_trace(Mask *mask, Point cell, Outline outline)
{
    const Extent size = mask->size;
    mask->blur = outline.blur;
    for (int x = 0; x < size.width; x++) {
        const Weights weights =
            weights_at(0, cell.x, ((float)x + 0.5F) / (float)size.width - outline.east, &outline);
        Columns *columns = &mask->columns[x / BATCH];
        for (int i = 0; i < COUNT_OF(weights.of_cell); i++) {
            columns->of_cell[i][x % BATCH] = weights.of_cell[i];
        }
        columns->wobble[x % BATCH] = weights.wobble;
    }
    for (int y = 0; y < size.height; y++) {
        const float place = ((float)y + 0.5F) / (float)size.height - outline.south;
        trace_row(mask->levels + y * mask->stride, mask, weights_at(1, cell.y, place, &outline),
                  outline.cells);
    }
}

void mask_intersect(Mask *mask, const Mask *other)
{
    for (int i = 0; i < mask->stride * mask->size.height; i += BATCH) {
        const Floats own = load_floats(mask->levels + i);
        const Floats others = load_floats(other->levels + i);
        const Floats least = choose(others < own, others, own);
        memcpy(mask->levels + i, &least, sizeof least);
    }
}

/* As pixel_scale does, with an amount for each pixel. */
ALWAYS_INLINE Pixels scale(Pixels pixels, Pixels amounts)
{
    const Split channels = split(pixels);
    const Lanes even = channels.even * pair(amounts, amounts) + 0x80;
    const Lanes odd = channels.odd * pair(amounts, amounts) + 0x80;
    return (Pixels)((even + (even >> 8)) >> 8 | (odd + (odd >> 8)) >> 8 << 8);
}

/* How a coat thickens with the level. */
typedef struct Thickening {
    float none;
    float slope;
    float opacity;
} Thickening;

/* Paints `count` pixels, which are a batch at most. */
ALWAYS_INLINE void paint_batch(Pixel *target, const Pixel *source, int count, Floats levels,
                               Thickening thickening)
{
    const Ints is_coated = levels > thickening.none;
    if (is_none(is_coated)) {
        return;
    }
    const size_t size = sizeof(Pixel) * (size_t)count;
    const Floats share = (levels - thickening.none) * thickening.slope;
    const Floats amounts = choose(share < 1, share, (Floats){1, 1, 1, 1}) * thickening.opacity + 0.5F;
    const Pixels whole_amounts = (Pixels)(__builtin_convertvector(amounts, Ints) & is_coated);
    Pixels ink = {0};
    memcpy(&ink, source, size);
    if (!is_none((Ints)((ink >> 24 & whole_amounts) ^ FULL))) {
        Pixels under = {0};
        memcpy(&under, target, size);
        ink = scale(ink, whole_amounts);
        ink += scale(under, FULL - (ink >> 24));
    }
    memcpy(target, &ink, size);
}

void mask_paint(const Mask *mask, Canvas *target, Coat coat)
{
    const float smoothing = coat.from == coat.to ? 0.6F / (float)mask->size.height : 0;
    const float none = level_at(coat.from - smoothing, mask->blur);
    const float whole = level_at(coat.to + smoothing, mask->blur);
    const Thickening thickening = {none, 1 / (whole - none), (float)coat.opacity};
    const Pixel color = coat.color | PIXEL_BLACK;
    const Pixel plain[BATCH] = {color, color, color, color};
    const int advance = coat.texture != NULL ? BATCH : 0;
    for (int y = 0; y < mask->size.height; y++) {
        const float *levels = mask->levels + y * mask->stride;
        const Pixel *source = coat.texture != NULL ? canvas_at(coat.texture, 0, y) : plain;
        Pixel *row = canvas_at(target, 0, y);
        int left = mask->size.width;
        for (; left >= BATCH; left -= BATCH, levels += BATCH, row += BATCH, source += advance) {
            paint_batch(row, source, BATCH, load_floats(levels), thickening);
        }
        if (left > 0) {
            paint_batch(row, source, left, load_floats(levels), thickening);
        }
    }
}
