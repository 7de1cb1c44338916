/* Rooms joined by L-shaped corridors of three widths. */
#include "stages.h"

enum {
    ROOM_TRIES = 30,
    ROOM_MIN_SIDE = 6,
    ROOM_MAX_SIDE = 10,
    ROOM_GAP = 2,
};

static void try_room(Site *site)
{
    const int width = rng_between(site->rng, ROOM_MIN_SIDE, ROOM_MAX_SIDE);
    const int height = rng_between(site->rng, ROOM_MIN_SIDE, ROOM_MAX_SIDE);
    const Point at = site_random_cell(
        site, (Rect){1, 1, site->inside.width - width + 1, site->inside.height - height + 1});
    const Rect room = {at.x, at.y, width, height};
    FOR_EACH (const Rect, other, &site->rooms) {
        if (rects_meet(rect_grow(room, ROOM_GAP), *other)) {
            return;
        }
    }
    site_fill(site, room, site->content->floor);
    array_push(&site->rooms, room);
}

/* What a square brush covers between two cells of one row or column. */
static Rect stroke(Point a, Point b, int width)
{
    return (Rect){int_min(a.x, b.x) - width / 2, int_min(a.y, b.y) - width / 2, abs(a.x - b.x) + width,
                  abs(a.y - b.y) + width};
}

static void dig_corridor(Site *site, Rect from, Rect to)
{
    static const int WIDTHS[] = {1, 1, 1, 1, 2, 2, 3};
    const int width = WIDTHS[rng_below(site->rng, COUNT_OF(WIDTHS))];
    const Point a = rect_center(from);
    const Point b = rect_center(to);
    const Point elbow = rng_percent(site->rng, 50) ? (Point){a.x, b.y} : (Point){b.x, a.y};
    site_fill(site, stroke(a, elbow, width), site->content->floor);
    site_fill(site, stroke(elbow, b, width), site->content->floor);
}

static Rect nearest_room(const Site *site, int index, int among)
{
    const Rect *rooms = site->rooms.items;
    const Point center = rect_center(rooms[index]);
    int best = 0;
    for (int i = 1; i < among; i++) {
        if (point_distance_squared(center, rect_center(rooms[i])) <
            point_distance_squared(center, rect_center(rooms[best]))) {
            best = i;
        }
    }
    return rooms[best];
}

void generate_rooms(Site *site)
{
    for (int i = 0; i < ROOM_TRIES; i++) {
        try_room(site);
    }
    const int count = site->rooms.count;
    for (int i = 1; i < count; i++) {
        dig_corridor(site, site->rooms.items[i], nearest_room(site, i, i));
    }
    for (int i = 1; i < count && i <= site->floor->loops; i++) {
        dig_corridor(site, site->rooms.items[i - 1], site->rooms.items[i]);
    }
}
