#include "rules/escape.h"

#include "rules/placement.h"

int turns_to_escape(const Game *game, Entity attacker, const Area *marks)
{
    const Body hero = body_of(game, game->hero);
    const Body body = body_of(game, attacker);
    Area frontier = area_of_cell(hero.at);
    Area reached = frontier;
    Area taken = area_around(body.at);
    for (ShapeWalk walk = shape_walk(body.size.shape, body.at); game->mount == 0 && shape_next(&walk);) {
        area_add(&taken, walk.cell);
    }
    /* A rider has not chosen where the mount stands, and so is given time to find a side with ground. */
    const Placement rider = placement_of(game, game->hero);
    FOR_EACH_CELL (cell, rect_grow(body_bounds(&body), game->mount != 0)) {
        if (game->mount != 0 && !body_covers(&body, cell) && body_fit(game, &rider, cell) != FIT_FIRM) {
            area_add(&taken, cell);
        }
    }
    for (int steps = 0; steps < EFFECT_MAX_REACH; steps++) {
        Area next = area_around(hero.at);
        for (AreaWalk walk = area_walk(&frontier); area_next(&walk);) {
            if (!area_touches(marks, hero.size.shape, walk.cell)) {
                return def_of(game, game->hero)->speed == SPEED_SLOW ? int_max(0, 2 * steps - 1) : steps;
            }
            for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
                const Point to = point_step(walk.cell, direction);
                if (!area_has(&reached, to) && !area_touches(&taken, hero.size.shape, to)) {
                    area_add(&reached, to);
                    area_add(&next, to);
                }
            }
        }
        frontier = next;
    }
    return game->mount != 0 ? 0 : AREA_SIDE / 2;
}
