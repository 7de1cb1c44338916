#include "underfoot/gfx/draw.h"

#include "draw/dirty_cells.h"
#include "draw/vectors.h"

#include <math.h>

/* As pixel_scale rounds. */
ALWAYS_INLINE Lanes scale_lanes(Lanes lanes, uint16_t amount)
{
    const Lanes product = lanes * amount + 0x80;
    return (product + (product >> 8)) >> 8;
}

ALWAYS_INLINE void lay_over(Pixel *run, int count, Pixel ink)
{
    const uint16_t kept = (uint16_t)(FULL - pixel_get(ink, ALPHA));
    for (; count >= BATCH; count -= BATCH, run += BATCH) {
        const Split old = split(load(run));
        const Pixels laid = (Pixels)(scale_lanes(old.even, kept) | scale_lanes(old.odd, kept) << 8) + ink;
        memcpy(run, &laid, sizeof laid);
    }
    for (; count > 0; count--, run++) {
        *run = pixel_over(ink, *run);
    }
}

void draw_fill(Canvas *canvas, Rect area, Color color, int opacity)
{
    if (opacity >= FULL) {
        canvas_fill(canvas, area, color | PIXEL_BLACK);
        return;
    }
    const Rect shown = canvas_claim(canvas, area);
    const Pixel ink = pixel_from_color(color, int_max(opacity, 0));
    for (int y = shown.y; shown.width > 0 && y < shown.y + shown.height; y++) {
        fetch_rows_ahead(canvas, shown.x, y, shown.width);
        lay_over(canvas_at(canvas, shown.x, y), shown.width, ink);
    }
}

static inline void lay_pixel(Canvas *canvas, Point at, Pixel ink)
{
    if (rect_contains(canvas->clip, at)) {
        Pixel *pixel = canvas_at(canvas, at.x, at.y);
        *pixel = ink >= PIXEL_BLACK ? ink : pixel_over(ink, *pixel);
    }
}

static inline void blend(Canvas *canvas, Point at, Pixel ink, int coverage)
{
    if (coverage > 0) {
        lay_pixel(canvas, at, pixel_scale(ink, coverage));
    }
}

/* How much of a pixel lies within a top-left corner that is rounded by `radius` and set in by `inset`. */
static inline int corner_coverage(Point pixel, int radius, int inset)
{
    if (pixel.x < inset || pixel.y < inset) {
        return 0;
    }
    if (pixel.x >= radius || pixel.y >= radius) {
        return FULL;
    }
    const float x = (float)(radius - pixel.x) - 0.5F;
    const float y = (float)(radius - pixel.y) - 0.5F;
    const float distance = sqrtf(x * x + y * y);
    return int_clamp((int)(((float)(radius - inset) + 0.5F - distance) * FULL), 0, FULL);
}

/* Draws a frame's four corners, each `side` pixels square. */
static void draw_corners(Canvas *canvas, Rect area, int side, int radius, int thickness, Pixel ink)
{
    if (rect_area(canvas_claim(canvas, area)) == 0) {
        return;
    }
    const Rect corner = {0, 0, side, side};
    FOR_EACH_CELL (pixel, corner) {
        const int outer = corner_coverage(pixel, radius, 0);
        const int coverage = outer == 0 ? 0 : outer - corner_coverage(pixel, radius, thickness);
        if (coverage <= 0) {
            continue;
        }
        const Point near = {area.x + pixel.x, area.y + pixel.y};
        const Point far = {area.x + area.width - 1 - pixel.x, area.y + area.height - 1 - pixel.y};
        const Pixel shade = pixel_scale(ink, coverage);
        lay_pixel(canvas, near, shade);
        lay_pixel(canvas, (Point){far.x, near.y}, shade);
        lay_pixel(canvas, (Point){near.x, far.y}, shade);
        lay_pixel(canvas, far, shade);
    }
}

/* No two of the parts overlap, so a translucent frame is even all round. */
static void draw_rim(Canvas *canvas, Rect area, int radius, int thickness, Color color, int opacity)
{
    const int side = int_max(radius, thickness);
    const Rect inner = rect_grow(area, -side);
    const Rect edges[] = {
        {inner.x, area.y, inner.width, thickness},
        {inner.x, area.y + area.height - thickness, inner.width, thickness},
        {area.x, inner.y, thickness, inner.height},
        {area.x + area.width - thickness, inner.y, thickness, inner.height},
    };
    for (int i = 0; i < COUNT_OF(edges); i++) {
        draw_fill(canvas, edges[i], color, opacity);
    }
    draw_corners(canvas, area, side, radius, thickness, pixel_from_color(color, int_clamp(opacity, 0, FULL)));
}

static int within_half(Rect area, int length)
{
    return int_clamp(length, 0, int_min(area.width, area.height) / 2);
}

void draw_box(Canvas *canvas, Rect area, int radius, Color color, int opacity)
{
    const int rim = within_half(area, radius);
    draw_rim(canvas, area, rim, rim, color, opacity);
    draw_fill(canvas, rect_grow(area, -rim), color, opacity);
}

void draw_frame(Canvas *canvas, Rect area, int radius, int thickness, Color color, int opacity)
{
    if (thickness > within_half(area, thickness)) {
        draw_box(canvas, area, radius, color, opacity);
    } else {
        draw_rim(canvas, area, within_half(area, radius), thickness, color, opacity);
    }
}

void draw_disc(Canvas *canvas, Point center, int radius, Color color, int opacity)
{
    draw_box(canvas, rect_grow((Rect){center.x, center.y, 0, 0}, radius), radius, color, opacity);
}

void draw_glow(Canvas *canvas, Point center, int radius, Color color, int opacity)
{
    const Rect area = canvas_claim(canvas, rect_grow((Rect){center.x, center.y, 0, 0}, radius));
    const Pixel ink = pixel_from_color(color, int_clamp(opacity, 0, FULL));
    const float scale = 1.0F / ((float)radius * (float)radius + 1);
    FOR_EACH_CELL (at, area) {
        const float near = 1 - (float)point_distance_squared(at, center) * scale;
        if (near > 0) {
            Pixel *pixel = canvas_at(canvas, at.x, at.y);
            *pixel = pixel_over(pixel_scale(ink, (int)(near * near * FULL)), *pixel);
        }
    }
}

static Rect bounds_of(const Point *points, int count)
{
    Point least = points[0];
    Point most = points[0];
    for (int i = 1; i < count; i++) {
        least = (Point){int_min(least.x, points[i].x), int_min(least.y, points[i].y)};
        most = (Point){int_max(most.x, points[i].x), int_max(most.y, points[i].y)};
    }
    return (Rect){least.x, least.y, most.x - least.x, most.y - least.y};
}

typedef struct Ray {
    Point from;
    float east;
    float south;
    float length;
} Ray;

static Ray ray_between(Point from, Point to)
{
    const float length = sqrtf((float)point_distance_squared(from, to));
    return length > 0 ? (Ray){from, (float)(to.x - from.x) / length, (float)(to.y - from.y) / length, length}
                      : (Ray){from, 1, 0, 0};
}

/* Where the middle of a pixel lies from the start of a ray: along it, and to its right. */
typedef struct Bearing {
    float ahead;
    float aside;
} Bearing;

static inline Bearing bearing_of(Point pixel, Ray ray)
{
    const float x = (float)(pixel.x - ray.from.x) + 0.5F;
    const float y = (float)(pixel.y - ray.from.y) + 0.5F;
    return (Bearing){x * ray.east + y * ray.south, y * ray.east - x * ray.south};
}

/* The part of a row that is within `reach` of the ray's line. Most of a slanting line's bounds are not. */
static Rect row_near(Rect row, Ray ray, float reach)
{
    if (fabsf(ray.south) < 0.01F) {
        return row;
    }
    const float crossing = (float)ray.from.x + ((float)(row.y - ray.from.y) + 0.5F) * ray.east / ray.south;
    const float half = reach / fabsf(ray.south) + 2;
    return rect_intersection(row, (Rect){(int)(crossing - half), row.y, (int)(2 * half) + 1, 1});
}

/* Of a pixel whose middle is that far inside an edge. */
static int edge_coverage(float depth)
{
    return depth <= -0.5F ? 0 : depth >= 0.5F ? FULL : (int)((depth + 0.5F) * FULL);
}

void draw_line(Canvas *canvas, Point from, Point to, int thickness, Color color, int opacity)
{
    const Rect shown = canvas_claim(canvas, rect_grow(bounds_of((Point[]){from, to}, 2), thickness / 2 + 1));
    const Pixel ink = pixel_from_color(color, int_clamp(opacity, 0, FULL));
    const Ray ray = ray_between(from, to);
    const float radius = (float)thickness / 2;
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        const Rect run = row_near((Rect){shown.x, y, shown.width, 1}, ray, radius + 0.5F);
        FOR_EACH_CELL (pixel, run) {
            const Bearing at = bearing_of(pixel, ray);
            const float beyond = at.ahead < 0 ? -at.ahead : at.ahead > ray.length ? at.ahead - ray.length : 0;
            const float distance =
                beyond > 0 ? sqrtf(beyond * beyond + at.aside * at.aside) : fabsf(at.aside);
            blend(canvas, pixel, ink, edge_coverage(radius - distance));
        }
    }
}

void draw_triangle(Canvas *canvas, const Point corners[3], Color color, int opacity)
{
    const Rect shown = canvas_claim(canvas, bounds_of(corners, 3));
    const Pixel ink = pixel_from_color(color, int_clamp(opacity, 0, FULL));
    const Ray sides[] = {ray_between(corners[0], corners[1]), ray_between(corners[1], corners[2]),
                         ray_between(corners[2], corners[0])};
    const float inward = bearing_of(corners[2], sides[0]).aside > 0 ? 1 : -1;
    FOR_EACH_CELL (pixel, shown) {
        float depth = 1;
        for (int i = 0; i < 3; i++) {
            const float inside = inward * bearing_of(pixel, sides[i]).aside;
            depth = inside < depth ? inside : depth;
        }
        blend(canvas, pixel, ink, edge_coverage(depth));
    }
}

void draw_hatch(Canvas *canvas, Rect area, Hatch hatch, Color color, int opacity)
{
    const Rect shown = canvas_claim(canvas, area);
    const Pixel ink = pixel_from_color(color, int_clamp(opacity, 0, FULL));
    const int repeat = int_max(hatch.period, 3);
    const int stripe = int_clamp(hatch.width, 1, repeat - 1);
    const Pixel edge = pixel_scale(ink, FULL / 2);
    const int end = shown.x + shown.width;
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        const int rise = hatch.is_mirrored ? hatch.origin.y - y : y - hatch.origin.y;
        const int phase = ((shown.x - hatch.origin.x + rise) % repeat + repeat) % repeat;
        Pixel *row = canvas_at(canvas, 0, y);
        for (int start = shown.x - phase; start < end; start += repeat) {
            /* A stripe's edges cut its first and last pixels from corner to corner. */
            const int first = int_max(start + 1, shown.x);
            lay_over(row + first, int_min(start + stripe, end) - first, ink);
            lay_over(row + int_max(start, shown.x), start >= shown.x, edge);
            lay_over(row + int_clamp(start + stripe, shown.x, end),
                     start + stripe >= shown.x && start + stripe < end, edge);
        }
    }
}

static int hole_coverage(Holes holes, Point pixel)
{
    int nearest = holes.feather * holes.feather;
    for (int i = 0; i < holes.count && nearest > 0; i++) {
        const Rect hole = holes.areas[i];
        const Point edge = {int_clamp(pixel.x, hole.x, hole.x + hole.width - 1),
                            int_clamp(pixel.y, hole.y, hole.y + hole.height - 1)};
        nearest = int_min(nearest, point_distance_squared(pixel, edge));
    }
    const int rest = FULL - FULL * nearest / int_max(1, holes.feather * holes.feather);
    return rest * rest / FULL;
}

void draw_through(Canvas *canvas, Point at, const Canvas *picture, Holes holes, int opacity)
{
    Point low = {at.x + picture->width, at.y + picture->height};
    Point high = at;
    for (int i = 0; i < holes.count; i++) {
        const Rect hole = rect_grow(holes.areas[i], holes.feather);
        low = (Point){int_min(low.x, hole.x), int_min(low.y, hole.y)};
        high = (Point){int_max(high.x, hole.x + hole.width), int_max(high.y, hole.y + hole.height)};
    }
    const Rect all_holes = {low.x, low.y, high.x - low.x, high.y - low.y};
    const Rect shown = canvas_claim(
        canvas, rect_intersection(all_holes, (Rect){at.x, at.y, picture->width, picture->height}));
    FOR_EACH_CELL (pixel, shown) {
        blend(canvas, pixel, *canvas_at(picture, pixel.x - at.x, pixel.y - at.y),
              hole_coverage(holes, pixel) * opacity / FULL);
    }
}

Color color_mix(Color from, Color to, int amount)
{
    const int share = int_clamp(amount, 0, FULL);
    return pixel_scale(from, FULL - share) + pixel_scale(to, share);
}
