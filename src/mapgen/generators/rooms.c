/* Rooms joined by L-shaped corridors of three widths. */
#include "generators.h"

enum {
    ROOM_TRIES = 300,
    MOST_ROOMS = 30,
    COVER_PERCENT = 23,
    ROOM_MIN_SIDE = 6,
    ROOM_MAX_SIDE = 10,
    ROOM_GAP = 1,
};

/* Returns the count of cells dug. */
static int try_room(MapBuilder *builder)
{
    const int width = rng_between(builder->rng, ROOM_MIN_SIDE, ROOM_MAX_SIDE);
    const int height = rng_between(builder->rng, ROOM_MIN_SIDE, ROOM_MAX_SIDE);
    const Point at = builder_random_cell(
        builder, (Rect){1, 1, builder->inside.width - width + 1, builder->inside.height - height + 1});
    const Rect room = {at.x, at.y, width, height};
    if (builder_count_open(builder, rect_grow(room, ROOM_GAP)) > 0 || bitgrid_any(&builder->kept, room)) {
        return 0;
    }
    builder_fill(builder, room, builder->content->floor);
    array_push(&builder->rooms, room);
    return rect_area(room);
}

/* What a square brush covers between two cells of one row or column. */
static Rect stroke(Point a, Point b, int width)
{
    return (Rect){int_min(a.x, b.x) - width / 2, int_min(a.y, b.y) - width / 2, abs(a.x - b.x) + width,
                  abs(a.y - b.y) + width};
}

static void dig_corridor(MapBuilder *builder, Rect from, Rect to)
{
    const int width = builder_random_passage_width(builder);
    const Point a = builder_random_cell(builder, rect_grow(from, -2));
    const Point b = builder_random_cell(builder, rect_grow(to, -2));
    const Point elbow = rng_percent(builder->rng, 50) ? (Point){a.x, b.y} : (Point){b.x, a.y};
    const Rect legs[] = {stroke(a, elbow, width), stroke(elbow, b, width)};
    /* Where a vault is in the way, join_regions will go round it. */
    if (!bitgrid_any(&builder->kept, legs[0]) && !bitgrid_any(&builder->kept, legs[1])) {
        builder_fill(builder, legs[0], builder->content->floor);
        builder_fill(builder, legs[1], builder->content->floor);
    }
}

/* A step of Prim's algorithm: joins the nearest other room to the first `joined`, and lists it next. */
static void join_nearest(MapBuilder *builder, int joined)
{
    Rect *rooms = builder->rooms.items;
    int shortest = INT_MAX;
    int from = 0;
    int to = joined;
    for (int i = 0; i < joined; i++) {
        for (int j = joined; j < builder->rooms.count; j++) {
            const int length = point_distance_squared(rect_center(rooms[i]), rect_center(rooms[j]));
            if (length < shortest) {
                shortest = length;
                from = i;
                to = j;
            }
        }
    }
    const Rect nearest = rooms[to];
    rooms[to] = rooms[joined];
    rooms[joined] = nearest;
    dig_corridor(builder, rooms[from], nearest);
}

void generate_rooms(MapBuilder *builder)
{
    int left = rect_area(builder->inside) * COVER_PERCENT / 100;
    for (int i = 0; i < ROOM_TRIES && left > 0 && builder->rooms.count < MOST_ROOMS; i++) {
        left -= try_room(builder);
    }
    for (int joined = 1; joined < builder->rooms.count; joined++) {
        join_nearest(builder, joined);
    }
}
