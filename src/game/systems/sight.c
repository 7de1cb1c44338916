/* Recomputes the Viewsheds that are dirty, and adds what the hero sees to memory. */
#include "systems/systems.h"

#include "rules/memory.h"
#include "rules/senses.h"

static void dirty_all(Game *game)
{
    for (EcsQuery q = ecs_query(game->world, WITH(Viewshed), ECS_NONE); ecs_next(&q);) {
        Viewshed *viewshed = ecs_column(&q, Viewshed);
        for (int i = 0; i < q.count; i++) {
            viewshed[i].dirty = true;
        }
    }
}

/* A monster too far off to see the hero stays dirty until that changes. */
static void look(Game *game)
{
    const Body hero = body_of(game, game->hero);
    for (EcsQuery q = ecs_query(game->world, WITH(Viewshed), WITHOUT(Dying)); ecs_next(&q);) {
        Viewshed *viewshed = ecs_column(&q, Viewshed);
        const Position *position = ecs_column(&q, Position);
        const Footprint *footprint = ecs_column(&q, Footprint);
        for (int i = 0; i < q.count; i++) {
            const Shape shape = footprint[i].size.shape;
            if (point_distance(position[i].at, hero.at) <= FOV_MAX_RADIUS + SHAPE_MAX_SIDE &&
                viewshed[i].dirty &&
                rect_contains(rect_grow(places_touching(shape, &hero), viewshed[i].range), position[i].at)) {
                fov_compute(&viewshed[i].seen, game->floor.sight, shape, position[i].at, viewshed[i].range);
                viewshed[i].dirty = false;
            }
        }
    }
}

void system_sight(Game *game)
{
    if (game->floor.sight_changed) {
        dirty_all(game);
        game->floor.sight_changed = false;
    }
    look(game);
    remember_what_is_seen(game);
}
