/* Drunkard's walks: diggers of three girths stagger from den to den. */
#include "generators.h"

enum {
    DEN_TRIES = 200,
    DEN_SPACING = 12,
    DEN_BLOTS = 4,
    STAGGER_PERCENT = 35,
    MOST_STEPS = 120,
};

static bool is_lonely(const Points *dens, Point cell)
{
    FOR_EACH (const Point, den, dens) {
        if (point_distance_squared(*den, cell) < DEN_SPACING * DEN_SPACING) {
            return false;
        }
    }
    return true;
}

static void dig_den(MapBuilder *builder, Point center)
{
    const int largest = rng_between(builder->rng, 4, 8);
    for (int i = 0; i < DEN_BLOTS; i++) {
        const Point at = builder_random_cell(builder, rect_around(center, i == 0 ? 0 : 2));
        builder_fill_disc(builder, at, rng_between(builder->rng, largest - 2, largest),
                          builder->content->floor);
    }
}

/* The farther off along an axis, the likelier a step along it. */
static Direction draw_heading(MapBuilder *builder, Point at, Point goal)
{
    if (rng_percent(builder->rng, STAGGER_PERCENT)) {
        return (Direction)rng_below(builder->rng, STRAIGHT_DIRECTIONS);
    }
    const Point way = point_sub(goal, at);
    const bool goes_across = rng_below(builder->rng, abs(way.x) + abs(way.y)) < abs(way.x);
    return direction_toward(at, goes_across ? (Point){goal.x, at.y} : (Point){at.x, goal.y});
}

static void stagger(MapBuilder *builder, Point at, Point goal)
{
    const int girth = builder_random_passage_width(builder);
    for (int i = 0; i < MOST_STEPS && point_distance(at, goal) > 1; i++) {
        /* Two steps at a time, so that a narrow burrow stays narrow where it turns back. */
        const Direction heading = draw_heading(builder, at, goal);
        for (int step = 0; step < 2 && builder_may_change(builder, point_step(at, heading)); step++) {
            at = point_step(at, heading);
            builder_fill_disc(builder, at, girth, builder->content->floor);
        }
    }
}

static Point nearest_den(const Points *dens, Point cell)
{
    Point nearest = dens->items[0];
    FOR_EACH (const Point, den, dens) {
        if (point_distance_squared(*den, cell) < point_distance_squared(nearest, cell)) {
            nearest = *den;
        }
    }
    return nearest;
}

void generate_burrows(MapBuilder *builder)
{
    Points dens = {0};
    for (int i = 0; i < DEN_TRIES; i++) {
        const Point den = builder_random_cell(builder, rect_grow(builder->inside, -3));
        if (is_lonely(&dens, den) && !bitgrid_any(&builder->kept, rect_around(den, 2))) {
            dig_den(builder, den);
            if (dens.count > 0) {
                stagger(builder, den, nearest_den(&dens, den));
            }
            array_push(&dens, den);
        }
    }
    array_free(&dens);
}
