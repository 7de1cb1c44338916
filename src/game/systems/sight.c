/* Recomputes the Viewsheds that are dirty, and adds what the hero sees to memory. */
#include "systems/systems.h"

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
            if (viewshed[i].dirty &&
                rect_contains(rect_grow(places_touching(shape, &hero), viewshed[i].range), position[i].at)) {
                fov_compute(&viewshed[i].seen, game->floor.sight, shape, position[i].at, viewshed[i].range);
                viewshed[i].dirty = false;
            }
        }
    }
}

static void remember_terrain(Game *game)
{
    const Fov *seen = &ecs_get(game->world, game->hero, Viewshed)->seen;
    FOR_EACH_CELL (cell, seen->bounds) {
        const TerrainDef *terrain = ground_at(game, cell);
        if (terrain_at(&game->floor.memory, cell) != terrain && fov_sees(seen, cell)) {
            terrain_set(&game->floor.memory, cell, terrain);
        }
    }
}

static void remember_things(Game *game)
{
    for (EcsQuery q = ecs_query(game->world, WITH(Position), WITHOUT(Seen, Viewshed, Crumbles));
         ecs_next(&q);) {
        const Position *position = ecs_column(&q, Position);
        const bool has_body = ecs_column(&q, Footprint) != NULL;
        for (int i = 0; i < q.count; i++) {
            if (has_body ? hero_sees(game, q.entities[i]) : hero_sees_cell(game, position[i].at)) {
                ecs_defer_add(game->world, q.entities[i], Seen);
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
    remember_terrain(game);
    remember_things(game);
}
