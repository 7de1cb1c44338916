#include "landscape/mask.h"

#include "draw/pixel.h"
#include "underfoot/gfx/noise.h"

enum {
    WOBBLE_STEPS = 256 /* in a cell */
};

/* For one row or column of pixels: how much each of the three cells along that axis counts. */
typedef struct Weights {
    float of_cell[3];
    float wobble;
} Weights;

Mask mask_create(Extent size)
{
    return (Mask){size, .levels = NEW(float, size.width *size.height), .columns = NEW(Weights, size.width)};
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

static void trace_row(float *levels, const Mask *mask, Weights row, Around cells)
{
    float shares[3] = {0};
    for (int i = 0; i < AROUND_CELLS; i++) {
        shares[i % 3] += (cells >> i & 1U) != 0 ? row.of_cell[i / 3] : 0;
    }
    for (int x = 0; x < mask->size.width; x++) {
        const Weights *column = &mask->columns[x];
        const float level =
            shares[0] * column->of_cell[0] + shares[1] * column->of_cell[1] + shares[2] * column->of_cell[2];
        levels[x] = level + level * (1 - level) * (column->wobble + row.wobble);
    }
}

void mask_trace(Mask *mask, Point cell, Outline outline)
{
    const Extent size = mask->size;
    mask->blur = outline.blur;
    for (int x = 0; x < size.width; x++) {
        mask->columns[x] =
            weights_at(0, cell.x, ((float)x + 0.5F) / (float)size.width - outline.east, &outline);
    }
    for (int y = 0; y < size.height; y++) {
        const float place = ((float)y + 0.5F) / (float)size.height - outline.south;
        trace_row(mask->levels + y * size.width, mask, weights_at(1, cell.y, place, &outline), outline.cells);
    }
}

void mask_intersect(Mask *mask, const Mask *other)
{
    for (int i = 0; i < mask->size.width * mask->size.height; i++) {
        mask->levels[i] = other->levels[i] < mask->levels[i] ? other->levels[i] : mask->levels[i];
    }
}

static void paint_run(Pixel *row, const Pixel *source, int count, int amount)
{
    for (int x = 0; x < count; x++) {
        row[x] = amount == FULL && source[x] >= PIXEL_BLACK
                     ? source[x]
                     : pixel_over(pixel_scale(source[x], amount), row[x]);
    }
}

static void tint_run(Pixel *row, Pixel color, int count, int amount)
{
    const Pixel ink = pixel_from_color(color, amount);
    for (int x = 0; x < count; x++) {
        row[x] = amount == FULL ? ink : ink + pixel_scale(row[x], FULL - amount);
    }
}

/* Where the run of pixels that are all beyond one end of a coat's ramp stops. */
static int end_of_run(const float *levels, int start, int width, float low, float high)
{
    const float level = levels[start];
    int end = start + 1;
    while (level <= low && end < width && levels[end] <= low) {
        end++;
    }
    while (level >= high && end < width && levels[end] >= high) {
        end++;
    }
    return end;
}

void mask_paint(const Mask *mask, Canvas *target, Coat coat)
{
    const float smoothing = coat.from == coat.to ? 0.6F / (float)mask->size.height : 0;
    const float none = level_at(coat.from - smoothing, mask->blur);
    const float whole = level_at(coat.to + smoothing, mask->blur);
    const float slope = 1 / (whole - none);
    for (int y = 0; y < mask->size.height; y++) {
        const float *levels = mask->levels + y * mask->size.width;
        for (int x = 0, end = 0; x < mask->size.width; x = end) {
            end = end_of_run(levels, x, mask->size.width, none, whole);
            const int amount = (int)(clamp_unit((levels[x] - none) * slope) * (float)coat.opacity + 0.5F);
            if (amount > 0 && coat.texture != NULL) {
                paint_run(canvas_at(target, x, y), canvas_at(coat.texture, x, y), end - x, amount);
            } else if (amount > 0) {
                tint_run(canvas_at(target, x, y), coat.color, end - x, amount);
            }
        }
    }
}
