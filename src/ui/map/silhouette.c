#include "map/silhouette.h"

enum {
    STRIDE = 2,
    TRIES = 8,
};

static bool is_solid(const Silhouette *silhouette, int x, int y)
{
    if (!rect_contains(silhouette->footprint, (Point){x, y})) {
        return false;
    }
    const Extent cell = silhouette->cell;
    const Tile *tile = figure_tile(silhouette->figure, (Point){x / cell.width, y / cell.height});
    return tile_is_solid(tile, (Point){x % cell.width, y % cell.height});
}

/* The longest stretch of a column that is solid for `room` on either side. */
static Rect find_thickest(const Silhouette *silhouette, int x, int room)
{
    Rect longest = {0};
    int top = 0;
    for (int y = 0; y < silhouette->footprint.height; y += STRIDE) {
        if (!is_solid(silhouette, x, y) || !is_solid(silhouette, x - room, y) ||
            !is_solid(silhouette, x + room, y)) {
            top = y + STRIDE;
        } else if (y - top > longest.height) {
            longest = (Rect){x, top, 1, y - top};
        }
    }
    return longest;
}

bool silhouette_find(const Silhouette *silhouette, Point share, int room, Point *place)
{
    const int width = silhouette->footprint.width;
    const int wanted = width * share.x / 100;
    for (int i = 0; i <= TRIES; i++) {
        const Rect run = find_thickest(silhouette, wanted + (width / 2 - wanted) * i / TRIES, room);
        if (run.height > 2 * room) {
            *place = (Point){run.x, run.y + room + (run.height - 2 * room) * share.y / 100};
            return true;
        }
    }
    return false;
}
