#include "draw/enlarge.h"

#include "draw/pixel.h"

#include "underfoot/base/memory.h"

enum {
    WHOLE = 256
};

/* Where a new pixel lies between two old ones. */
typedef struct Sample {
    int first;
    int second;
    Pixel weight; /* of the second, out of WHOLE */
} Sample;

void picture_flatten(Canvas *picture, Color under)
{
    FOR_EACH_PIXEL (pixel, picture) {
        *pixel = pixel_over(*pixel, under | PIXEL_BLACK);
    }
}

static Sample sample_at(int index, int new_length, int old_length)
{
    const int64_t center = (2 * (int64_t)index + 1) * old_length * (WHOLE / 2) / new_length;
    const int place = int_max(0, (int)center - WHOLE / 2);
    return (Sample){place / WHOLE, int_min(place / WHOLE + 1, old_length - 1), (Pixel)(place % WHOLE)};
}

static inline Pixel blend(Pixel a, Pixel b, Pixel weight)
{
    const Pixel even = (a & CHANNEL_PAIR) * (WHOLE - weight) + (b & CHANNEL_PAIR) * weight;
    const Pixel odd = (a >> 8 & CHANNEL_PAIR) * (WHOLE - weight) + (b >> 8 & CHANNEL_PAIR) * weight;
    return (even >> 8 & CHANNEL_PAIR) | (odd & ~CHANNEL_PAIR);
}

void picture_enlarge(Canvas *target, Rect place, const Canvas *source)
{
    const int width = target->width;
    Sample *columns = NEW(Sample, width);
    Pixel *between = NEW(Pixel, source->width);
    for (int x = 0; x < width; x++) {
        columns[x] = sample_at(x - place.x, place.width, source->width);
    }
    for (int y = 0; y < target->height; y++) {
        const Sample row = sample_at(y - place.y, place.height, source->height);
        const Pixel *above = canvas_at(source, 0, row.first);
        const Pixel *below = canvas_at(source, 0, row.second);
        for (int x = 0; x < source->width; x++) {
            between[x] = blend(above[x], below[x], row.weight);
        }
        Pixel *out = canvas_at(target, 0, y);
        for (int x = 0; x < width; x++) {
            out[x] = blend(between[columns[x].first], between[columns[x].second], columns[x].weight);
        }
    }
    free(between);
    free(columns);
}
