/* What makes rooms differ: pillars, basins and doors. */
#include "stages.h"

enum {
    FURNISHED_MIN_SIDE = 6,
    DENSE_PILLARS_MAX_AREA = 64,
};

/* Evenly spaced, with gaps that may stop every giant, only the largest, or none. */
static void raise_pillars(Site *site, Rect room, const TerrainDef *terrain)
{
    const Rect area = rect_grow(room, -1);
    const int pitch = rng_between(site->rng, rect_area(room) <= DENSE_PILLARS_MAX_AREA ? 2 : 3, 4);
    const Point first = {area.x + (area.width - 1) % pitch / 2, area.y + (area.height - 1) % pitch / 2};
    FOR_EACH_CELL (cell, area) {
        if ((cell.x - first.x) % pitch == 0 && (cell.y - first.y) % pitch == 0 &&
            site_is_clearing(site, cell)) {
            site_set(site, cell, terrain);
        }
    }
}

static void furnish(Site *site, Rect room, const TerrainDef *terrain)
{
    if (terrain_is_solid(terrain)) {
        raise_pillars(site, room, terrain);
    } else {
        site_fill(site, rect_grow(room, -rng_between(site->rng, 1, 2)), terrain);
    }
}

void furnish_rooms(Site *site)
{
    const int count = site->rooms.count;
    /* Goes round from any room but the first, which is left bare for the hero. */
    int next = rng_below(site->rng, count + 1);
    int unvisited = count - 1;
    FOR_EACH (const Scatter, furniture, &site->floor->furnish) {
        for (int left = range_draw(furniture->count, site->rng); left > 0 && unvisited > 0; unvisited--) {
            const Rect room = site->rooms.items[1 + next++ % (count - 1)];
            if (int_min(room.width, room.height) >= FURNISHED_MIN_SIDE) {
                furnish(site, room, furniture->terrain);
                left--;
            }
        }
    }
}

static bool is_wall(const Site *site, Point cell)
{
    return site_at(site, cell)->ground == GROUND_WALL;
}

/* A gap in a straight wall, with a room on the side that it faces. */
static bool is_doorway(const Site *site, Point cell, Direction facing)
{
    const Direction right = (Direction)((facing + 1) % STRAIGHT_DIRECTIONS);
    const Point ahead = point_step(cell, facing);
    const Point left_post = point_step(cell, direction_opposite(right));
    const Point right_post = point_step(cell, right);
    return is_wall(site, left_post) && is_wall(site, right_post) &&
           is_wall(site, point_step(left_post, direction_opposite(right))) &&
           is_wall(site, point_step(right_post, right)) &&
           site_is_floor(site, point_step(cell, direction_opposite(facing))) &&
           site_is_clearing(site, point_step(ahead, facing));
}

void hang_doors(Site *site)
{
    if (site->floor->doors == 0) {
        return;
    }
    FOR_EACH_CELL (cell, site->inside) {
        bool is_gap = false;
        for (Direction facing = NORTH; facing <= WEST && site_is_floor(site, cell); facing++) {
            is_gap |= is_doorway(site, cell, facing);
        }
        if (is_gap && rng_percent(site->rng, site->floor->doors)) {
            site_set(site, cell, site->content->door);
        }
    }
}
