/* What makes rooms differ: pillars, basins and doors. */
#include "stages.h"

enum {
    FURNISHED_MIN_SIDE = 6,
    DENSE_PILLARS_MAX_AREA = 64,
};

/* Evenly spaced, with gaps that may stop every giant, only the largest, or none. */
static void raise_pillars(MapBuilder *builder, Rect room, const TerrainDef *terrain)
{
    const Rect area = rect_grow(room, -1);
    const int pitch = rng_between(builder->rng, rect_area(room) <= DENSE_PILLARS_MAX_AREA ? 2 : 3, 4);
    const Point first = {area.x + (area.width - 1) % pitch / 2, area.y + (area.height - 1) % pitch / 2};
    FOR_EACH_CELL (cell, area) {
        if ((cell.x - first.x) % pitch == 0 && (cell.y - first.y) % pitch == 0 &&
            builder_is_clearing(builder, cell)) {
            builder_set(builder, cell, terrain);
        }
    }
}

static void furnish(MapBuilder *builder, Rect room, const TerrainDef *terrain)
{
    if (terrain_is_solid(terrain)) {
        raise_pillars(builder, room, terrain);
    } else {
        builder_fill(builder, rect_grow(room, -rng_between(builder->rng, 1, 2)), terrain);
    }
}

void furnish_rooms(MapBuilder *builder)
{
    const int count = builder->rooms.count;
    /* Goes round from any room but the first, which is left bare for the hero. */
    int next = rng_below(builder->rng, count + 1);
    int unvisited = count - 1;
    FOR_EACH (const Scatter, furniture, &builder->floor->furnish) {
        for (int left = range_draw(furniture->count, builder->rng); left > 0 && unvisited > 0; unvisited--) {
            const Rect room = builder->rooms.items[1 + next++ % (count - 1)];
            if (int_min(room.width, room.height) >= FURNISHED_MIN_SIDE) {
                furnish(builder, room, furniture->terrain);
                left--;
            }
        }
    }
}

static bool is_wall(const MapBuilder *builder, Point cell)
{
    return builder_at(builder, cell)->ground == GROUND_WALL;
}

/* A gap in a straight wall, with a room on the side that it faces. */
static bool is_doorway(const MapBuilder *builder, Point cell, Direction facing)
{
    const Direction right = (Direction)((facing + 1) % STRAIGHT_DIRECTIONS);
    const Point ahead = point_step(cell, facing);
    const Point left_post = point_step(cell, direction_opposite(right));
    const Point right_post = point_step(cell, right);
    return is_wall(builder, left_post) && is_wall(builder, right_post) &&
           is_wall(builder, point_step(left_post, direction_opposite(right))) &&
           is_wall(builder, point_step(right_post, right)) &&
           builder_is_floor(builder, point_step(cell, direction_opposite(facing))) &&
           builder_is_clearing(builder, point_step(ahead, facing));
}

void hang_doors(MapBuilder *builder)
{
    if (builder->floor->doors == 0) {
        return;
    }
    FOR_EACH_CELL (cell, builder->inside) {
        bool is_gap = false;
        for (Direction facing = NORTH; facing <= WEST && builder_is_floor(builder, cell); facing++) {
            is_gap |= is_doorway(builder, cell, facing);
        }
        if (is_gap && rng_percent(builder->rng, builder->floor->doors)) {
            builder_set(builder, cell, builder->content->door);
        }
    }
}
