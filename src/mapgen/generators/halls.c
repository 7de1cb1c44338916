/* A building: binary space partitioning into halls that share thin walls, with doorways and arches. */
#include "generators.h"

enum {
    MIN_SIDE = 6, /* with the wall to its east or south */
    MAX_SIDE = 15,
    EARLY_STOP_PERCENT = 45,
    SOLID_PERCENT = 15,
    ROUNDED_PERCENT = 30,
    OPENING_PERCENT = 70,
};

static void round_corners(MapBuilder *builder, Rect hall)
{
    FOR_EACH_CELL (cell, hall) {
        const int across = int_min(cell.x - hall.x, hall.x + hall.width - 1 - cell.x);
        const int down = int_min(cell.y - hall.y, hall.y + hall.height - 1 - cell.y);
        if (across + down < int_min(hall.width, hall.height) / 4) {
            builder_set(builder, cell, builder->content->wall);
        }
    }
}

/* Keeps the largest part of a hall that lies clear of one side of a vault. */
static Rect avoid_vaults(const MapBuilder *builder, Rect hall)
{
    Rect best = {0};
    for (Direction side = NORTH; side <= WEST; side++) {
        const Point shift = point_step((Point){0, 0}, side);
        Rect part = hall;
        while (bitgrid_any(&builder->kept, part)) {
            part =
                rect_intersection(part, (Rect){part.x + shift.x, part.y + shift.y, part.width, part.height});
        }
        best = rect_area(part) > rect_area(best) ? part : best;
    }
    return best;
}

static void dig_hall(MapBuilder *builder, Rect plot)
{
    const Rect hall = avoid_vaults(builder, (Rect){plot.x, plot.y, plot.width - 1, plot.height - 1});
    if (int_min(hall.width, hall.height) < 3 || rng_percent(builder->rng, SOLID_PERCENT)) {
        return;
    }
    builder_fill(builder, hall, builder->content->floor);
    if (rng_percent(builder->rng, ROUNDED_PERCENT)) {
        round_corners(builder, hall);
    }
    array_push(&builder->rooms, hall);
}

static void divide(MapBuilder *builder, Rect plot)
{
    const int side = int_max(plot.width, plot.height);
    if (side < 2 * MIN_SIDE || (side <= MAX_SIDE && rng_percent(builder->rng, EARLY_STOP_PERCENT))) {
        dig_hall(builder, plot);
        return;
    }
    const int cut = rng_between(builder->rng, MIN_SIDE, side - MIN_SIDE);
    if (side == plot.width) {
        divide(builder, (Rect){plot.x, plot.y, cut, plot.height});
        divide(builder, (Rect){plot.x + cut, plot.y, side - cut, plot.height});
    } else {
        divide(builder, (Rect){plot.x, plot.y, plot.width, cut});
        divide(builder, (Rect){plot.x, plot.y + cut, plot.width, side - cut});
    }
}

static void open_wall_between(MapBuilder *builder, Rect a, Rect b)
{
    const Rect shared = rect_intersection(rect_grow(a, 1), rect_grow(b, 1));
    const bool runs_east = shared.width > shared.height;
    const int length = int_max(shared.width, shared.height) - 4;
    if (rect_area(shared) == 0 || length < 1 || !rng_percent(builder->rng, OPENING_PERCENT)) {
        return;
    }
    const int width = int_min(length, builder_random_passage_width(builder));
    const int offset = 2 + rng_between(builder->rng, 0, length - width);
    /* Three deep, to clear a rounded corner on either side. */
    const Rect opening = runs_east ? (Rect){shared.x + offset, shared.y - 1, width, 3}
                                   : (Rect){shared.x - 1, shared.y + offset, 3, width};
    builder_fill(builder, opening, builder->content->floor);
}

void generate_halls(MapBuilder *builder)
{
    divide(builder, (Rect){builder->inside.x, builder->inside.y, builder->inside.width + 1,
                           builder->inside.height + 1});
    for (int i = 0; i < builder->rooms.count; i++) {
        for (int j = 0; j < i; j++) {
            open_wall_between(builder, builder->rooms.items[i], builder->rooms.items[j]);
        }
    }
}
