#include "rules/senses.h"

static bool fov_sees_body(const Fov *fov, const Body *body)
{
    for (ShapeWalk walk = shape_walk(body->size.shape, body->at); shape_next(&walk);) {
        if (fov_sees(fov, walk.cell)) {
            return true;
        }
    }
    FOR_EACH (const Segment, segment, &body->limbs) {
        if (fov_sees(fov, segment->at)) {
            return true;
        }
    }
    return false;
}

static const Fov *hero_fov(const Game *game)
{
    return &ecs_get(game->world, game->hero, Viewshed)->seen;
}

bool hero_sees_cell(const Game *game, Point cell)
{
    return fov_sees(hero_fov(game), cell);
}

bool hero_sees_body(const Game *game, const Body *body)
{
    return fov_sees_body(hero_fov(game), body);
}

bool hero_sees(const Game *game, Entity entity)
{
    const Body body = body_of(game, entity);
    return entity == game->hero || hero_sees_body(game, &body);
}

bool monster_sees_cell(const Game *game, Entity monster, Point cell)
{
    const Viewshed *viewshed = ecs_get(game->world, monster, Viewshed);
    return !viewshed->dirty && fov_sees(&viewshed->seen, cell);
}

bool monster_sees_hero(const Game *game, Entity monster)
{
    if (!is_alive(game, game->hero)) {
        return false;
    }
    const Viewshed *viewshed = ecs_get(game->world, monster, Viewshed);
    const Body hero = body_of(game, game->hero);
    /* Sight runs both ways, so a limb needs no field of view of its own. */
    const Body body = body_of(game, monster);
    FOR_EACH (const Segment, segment, &body.limbs) {
        const int squared = point_distance_squared(segment->at, body_nearest_cell(&hero, segment->at));
        if (squared <= viewshed->range * (viewshed->range + 1) && hero_sees_cell(game, segment->at)) {
            return true;
        }
    }
    return !viewshed->dirty && fov_sees_body(&viewshed->seen, &hero);
}

Rect places_touching(Shape shape, const Body *hero)
{
    return (Rect){hero->at.x - shape.width, hero->at.y - shape.height,
                  shape.width + hero->size.shape.width + 1, shape.height + hero->size.shape.height + 1};
}

bool find_blow(const Game *game, Mover mover, Shape shape, Point at, const Body *hero, Blow *blow)
{
    const TerrainMap *terrain = &game->floor.terrain;
    if (!rect_contains(places_touching(shape, hero), at) || terrain_swamps(terrain, mover, shape, at)) {
        return false;
    }
    for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
        for (ShapeWalk walk = shape_walk(hero->size.shape, hero->at); shape_next(&walk);) {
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

static bool holds_carcass(const void *context, Point cell)
{
    const Game *game = context;
    return ecs_has(game->world, occupant_at(game, cell), Carcass);
}

Point shot_end(const Game *game, Point from, Point to)
{
    return line_end(from, to, holds_carcass, game);
}
