#include "draw/picture.h"

#include "draw/dirty_cells.h"
#include "draw/pixel.h"
#include "underfoot/base/hash.h"

Extent size_fit(Extent shape, Extent room)
{
    if (shape.width * room.height > shape.height * room.width) {
        return (Extent){room.width, int_max(1, (shape.height * room.width + shape.width / 2) / shape.width)};
    }
    return (Extent){int_max(1, (shape.width * room.height + shape.height / 2) / shape.height), room.height};
}

Extent size_fit_scaled(Extent shape, Extent room, Scaling scaling)
{
    const int times = int_min(room.width / shape.width, room.height / shape.height);
    return scaling == SCALING_SHARP && times > 0 ? (Extent){shape.width * times, shape.height * times}
                                                 : size_fit(shape, room);
}

Canvas picture_middle(const Canvas *picture, Extent size)
{
    const Point at = {(picture->width - size.width) / 2, (picture->height - size.height) / 2};
    return canvas_part(picture, (Rect){at.x, at.y, size.width, size.height});
}

Canvas picture_cell(const Canvas *picture, Extent size, Point cell)
{
    return canvas_part(picture, (Rect){cell.x * size.width, cell.y * size.height, size.width, size.height});
}

/* The mean of a row from `start` to `end`, where a pixel is `unit` long. */
static Pixel row_mean(const Pixel *row, int start, int end, int unit)
{
    int sums[CHANNELS] = {0};
    for (int x = start / unit; x * unit < end; x++) {
        const int weight = int_min(end, (x + 1) * unit) - int_max(start, x * unit);
        for (Channel channel = 0; channel < CHANNELS; channel++) {
            sums[channel] += pixel_get(row[x], channel) * weight;
        }
    }
    Pixel mean = 0;
    for (Channel channel = 0; channel < CHANNELS; channel++) {
        mean |= pixel_of(channel, (sums[channel] + (end - start) / 2) / (end - start));
    }
    return mean;
}

/* Resamples each row of the source into a column of the target, so that two passes do both axes.
 * A new pixel is the mean of what it covers. Widening that window to one old pixel interpolates. */
static void resample_rows(Canvas *target, const Canvas *source, Scaling scaling)
{
    const int unit = 2 * target->height;
    const int reach = scaling == SCALING_SMOOTH ? int_max(source->width, target->height) : source->width;
    for (int y = 0; y < source->height; y++) {
        for (int x = 0; x < target->height; x++) {
            const int center = (2 * x + 1) * source->width;
            *canvas_at(target, y, x) = row_mean(canvas_at(source, 0, y), int_max(0, center - reach),
                                                int_min(source->width * unit, center + reach), unit);
        }
    }
}

void picture_resample(Canvas *target, const Canvas *source, Scaling scaling)
{
    if (target->width == source->width && target->height == source->height) {
        canvas_copy(target, (Point){0, 0}, source);
        return;
    }
    Canvas halfway = canvas_new(source->height, target->width);
    resample_rows(&halfway, source, scaling);
    resample_rows(target, &halfway, scaling);
    canvas_free(&halfway);
}

void picture_stretch_over(Canvas *canvas, Rect area, const Canvas *source)
{
    const Rect shown = canvas_claim(canvas, area);
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        const Pixel *row = canvas_at(source, 0, (int)((int64_t)(y - area.y) * source->height / area.height));
        for (int x = shown.x; x < shown.x + shown.width; x++) {
            Pixel *pixel = canvas_at(canvas, x, y);
            *pixel = pixel_over(row[(x - area.x) * source->width / area.width], *pixel);
        }
    }
}

void picture_turn(Canvas *picture)
{
    Canvas turned = canvas_new(picture->height, picture->width);
    const Rect bounds = canvas_bounds(picture);
    FOR_EACH_CELL (at, bounds) {
        *canvas_at(&turned, turned.width - 1 - at.y, at.x) = *canvas_at(picture, at.x, at.y);
    }
    canvas_free(picture);
    *picture = turned;
}

void picture_mirror(Canvas *picture)
{
    const Rect left_half = {0, 0, picture->width / 2, picture->height};
    FOR_EACH_CELL (at, left_half) {
        Pixel *left = canvas_at(picture, at.x, at.y);
        Pixel *right = canvas_at(picture, picture->width - 1 - at.x, at.y);
        const Pixel kept = *left;
        *left = *right;
        *right = kept;
    }
}

Rect picture_ink(const Canvas *picture, Pixel background, int tolerance)
{
    Point low = {picture->width, picture->height};
    Point high = {0, 0};
    for (int y = 0; y < picture->height; y++) {
        const Pixel *row = canvas_at(picture, 0, y);
        int first = 0;
        int end = picture->width;
        while (first < end && pixels_are_near(row[first], background, tolerance)) {
            first++;
        }
        while (first < end && pixels_are_near(row[end - 1], background, tolerance)) {
            end--;
        }
        if (first < end) {
            low = (Point){int_min(low.x, first), int_min(low.y, y)};
            high = (Point){int_max(high.x, end), y + 1};
        }
    }
    return high.y == 0 ? (Rect){0} : (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

bool picture_is_blank(const Canvas *picture)
{
    return picture_ink(picture, PIXEL_CLEAR, 0).width == 0;
}

bool picture_is_opaque(const Canvas *picture)
{
    FOR_EACH_PIXEL (pixel, picture) {
        if (pixel_get(*pixel, ALPHA) != FULL) {
            return false;
        }
    }
    return true;
}

static uint64_t picture_print(const Canvas *picture)
{
    uint64_t print = 0;
    FOR_EACH_PIXEL (pixel, picture) {
        print = hash_u64(print, *pixel);
    }
    return print;
}

Tile picture_to_tile(Canvas picture)
{
    return (Tile){
        .picture = picture,
        .ink = picture_ink(&picture, PIXEL_CLEAR, 0),
        .print = picture_print(&picture),
        .is_opaque = picture_is_opaque(&picture),
    };
}
