#include "rules/reach.h"

Rect places_touching(Shape shape, const Body *target)
{
    return shape_places_beside(shape, shape_bounds(target->size.shape, target->at));
}

bool find_blow(const Game *game, Mover mover, Shape shape, Point at, const Body *target, Blow *blow)
{
    const TerrainMap *terrain = terrain_of(game);
    if (!rect_contains(places_touching(shape, target), at) || terrain_swamps(terrain, mover, shape, at)) {
        return false;
    }
    for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
        for (ShapeWalk walk = shape_walk(target->size.shape, target->at); shape_next(&walk);) {
            const Point from = point_step(walk.cell, direction);
            if (shape_has(shape, point_sub(from, at)) && terrain_allows_blow(terrain, from, walk.cell)) {
                if (blow != NULL) {
                    *blow = (Blow){from, walk.cell};
                }
                return true;
            }
        }
    }
    return false;
}

static bool is_wall(const void *context, Point cell)
{
    return terrain_is_opaque(ground_at(context, cell));
}

bool is_line_clear(const Game *game, Point from, Point to)
{
    return point_equal(line_end(from, to, is_wall, game), to);
}

static bool holds_carcass(const void *context, Point cell)
{
    const Game *game = context;
    return ecs_has(game->world, occupant_at(game, cell), Inert);
}

Point shot_end(const Game *game, Point from, Point to)
{
    return line_end(from, to, holds_carcass, game);
}
