/* A bent tile is two triangles, each mapped straight from its half of the picture. */
#include "underfoot/gfx/wash.h"

#include "draw/pixel.h"

/* Takes a place on the canvas to its shares of a triangle's two sides from one corner. */
typedef struct Mapping {
    Spot corner;
    Spot across;
    Spot down;
} Mapping;

static Mapping mapping_of(Spot corner, Spot end_of_row, Spot end_of_column)
{
    const Spot row = spot_sub(end_of_row, corner);
    const Spot column = spot_sub(end_of_column, corner);
    const float area = row.x * column.y - row.y * column.x;
    const float scale = 1 / (fabsf(area) < 1 ? 1 : area);
    return (Mapping){corner, spot_scale((Spot){column.y, -column.x}, scale),
                     spot_scale((Spot){-row.y, row.x}, scale)};
}

static Spot shares_at(const Mapping *mapping, Spot place)
{
    const Spot way = spot_sub(place, mapping->corner);
    return (Spot){way.x * mapping->across.x + way.y * mapping->across.y,
                  way.x * mapping->down.x + way.y * mapping->down.y};
}

static Pixel mix_pixels(Pixel from, Pixel to, int share)
{
    const Pixel kept = (Pixel)(256 - share);
    const Pixel even = (from & CHANNEL_PAIR) * kept + (to & CHANNEL_PAIR) * (Pixel)share;
    const Pixel odd = (from >> 8 & CHANNEL_PAIR) * kept + (to >> 8 & CHANNEL_PAIR) * (Pixel)share;
    return (even >> 8 & CHANNEL_PAIR) | (odd & ~CHANNEL_PAIR);
}

static Pixel sample(const Canvas *picture, Spot shares)
{
    const int x =
        int_clamp((int)(shares.x * (float)picture->width * 256) - 128, 0, (picture->width - 1) * 256);
    const int y =
        int_clamp((int)(shares.y * (float)picture->height * 256) - 128, 0, (picture->height - 1) * 256);
    const Pixel *upper = canvas_at(picture, x / 256, y / 256);
    const Pixel *lower = y % 256 > 0 ? upper + picture->stride : upper;
    const int next = x % 256 > 0;
    if ((upper[0] | upper[next] | lower[0] | lower[next]) == PIXEL_CLEAR) {
        return PIXEL_CLEAR;
    }
    return mix_pixels(mix_pixels(upper[0], upper[next], x % 256), mix_pixels(lower[0], lower[next], x % 256),
                      y % 256);
}

static Rect bounds_of(const Spot corners[CORNERS])
{
    Point least = spot_round(corners[0]);
    Point most = least;
    for (int i = 1; i < CORNERS; i++) {
        const Point corner = spot_round(corners[i]);
        least = (Point){int_min(least.x, corner.x), int_min(least.y, corner.y)};
        most = (Point){int_max(most.x, corner.x), int_max(most.y, corner.y)};
    }
    return rect_grow((Rect){least.x, least.y, most.x - least.x, most.y - least.y}, 1);
}

void tile_draw_bent(Canvas *canvas, const Tile *tile, const Spot corners[CORNERS], const Paint *paint)
{
    const Rect area = rect_intersection(bounds_of(corners), canvas->clip);
    if (rect_area(area) == 0 || rect_area(tile->ink) == 0) {
        return;
    }
    const Spot top_right = corners[CORNER_TOP_RIGHT];
    const Spot bottom_left = corners[CORNER_BOTTOM_LEFT];
    const Mapping upper = mapping_of(corners[CORNER_TOP_LEFT], top_right, bottom_left);
    const Mapping lower = mapping_of(corners[CORNER_BOTTOM_RIGHT], bottom_left, top_right);
    /* So that rounding leaves no pixel between two tiles. */
    const float slack = 1e-3F;
    Tile bent = {.picture = canvas_new(area.width, area.height), .is_tintable = tile->is_tintable};
    bent.ink = canvas_bounds(&bent.picture);
    FOR_EACH_CELL (pixel, area) {
        Spot shares = shares_at(&upper, spot_in(pixel));
        if (shares.x + shares.y > 1) {
            shares = spot_sub((Spot){1, 1}, shares_at(&lower, spot_in(pixel)));
        }
        if (shares.x >= -slack && shares.y >= -slack && shares.x < 1 + slack && shares.y < 1 + slack) {
            *canvas_at(&bent.picture, pixel.x - area.x, pixel.y - area.y) = sample(&tile->picture, shares);
        }
    }
    tile_draw(canvas, &bent, (Point){area.x, area.y}, paint);
    canvas_free(&bent.picture);
}
