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

static void dig_den(Site *site, Point center)
{
    const int largest = rng_between(site->rng, 4, 8);
    for (int i = 0; i < DEN_BLOTS; i++) {
        const Point at = site_random_cell(site, rect_around(center, i == 0 ? 0 : 2));
        site_blot(site, at, rng_between(site->rng, largest - 2, largest), site->content->floor);
    }
}

/* The farther off along an axis, the likelier a step along it. */
static Direction draw_heading(Site *site, Point at, Point goal)
{
    if (rng_percent(site->rng, STAGGER_PERCENT)) {
        return (Direction)rng_below(site->rng, STRAIGHT_DIRECTIONS);
    }
    const Point way = point_sub(goal, at);
    const bool goes_across = rng_below(site->rng, abs(way.x) + abs(way.y)) < abs(way.x);
    return direction_toward(at, goes_across ? (Point){goal.x, at.y} : (Point){at.x, goal.y});
}

static void stagger(Site *site, Point at, Point goal)
{
    const int girth = site_random_girth(site);
    for (int i = 0; i < MOST_STEPS && point_distance(at, goal) > 1; i++) {
        /* Two steps at a time, so that a narrow burrow stays narrow where it turns back. */
        const Direction heading = draw_heading(site, at, goal);
        for (int step = 0; step < 2 && site_may_change(site, point_step(at, heading)); step++) {
            at = point_step(at, heading);
            site_blot(site, at, girth, site->content->floor);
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

void generate_burrows(Site *site)
{
    Points dens = {0};
    for (int i = 0; i < DEN_TRIES; i++) {
        const Point den = site_random_cell(site, rect_grow(site->inside, -3));
        if (is_lonely(&dens, den) && !bitgrid_any(&site->kept, rect_around(den, 2))) {
            dig_den(site, den);
            if (dens.count > 0) {
                stagger(site, den, nearest_den(&dens, den));
            }
            array_push(&dens, den);
        }
    }
    array_free(&dens);
}
