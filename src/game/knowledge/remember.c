#include "knowledge/remember.h"

#include "rules/entities.h"
#include "rules/senses.h"
#include "rules/spawn.h"

static void remember_terrain(Game *game)
{
    const Fov *seen = &ecs_get(game->world, game->hero, Viewshed)->seen;
    FOR_EACH_CELL (cell, seen->bounds) {
        const TerrainDef *terrain = ground_at(game, cell);
        if (terrain_at(memory_of(game), cell) != terrain && fov_sees(seen, cell)) {
            level_set(&game->floor.memory, cell, terrain);
        }
    }
}

/* An item on a bridge that has fallen lasts until the hero looks, and finds it gone. */
static void remember_items(Game *game)
{
    for (EcsQuery q = ecs_query(game->world, WITH(Item, Position), ECS_NONE); ecs_next(&q);) {
        const Position *position = ecs_column(&q, Position);
        for (int i = 0; i < q.count; i++) {
            if (!hero_sees_cell(game, position[i].at)) {
                continue;
            }
            if (ground_at(game, position[i].at)->ground == GROUND_CHASM &&
                !ecs_has(game->world, q.entities[i], AmuletOfYala)) {
                ecs_defer_destroy(game->world, q.entities[i]);
            } else {
                ecs_defer_add(game->world, q.entities[i], Seen);
            }
        }
    }
}

Body recalled_body(const Game *game, Entity recalled)
{
    return (Body){.at = ecs_get(game->world, recalled, Position)->at,
                  .size = ecs_get(game->world, recalled, Recalled)->size};
}

static void forget_if_in_sight(Game *game, Entity recalled)
{
    const Body body = recalled_body(game, recalled);
    if (hero_sees_body(game, &body)) {
        ecs_defer_destroy(game->world, recalled);
    }
}

/* As a carcass leaves sight, a copy takes its place in the hero's mind. */
static void watch_carcass(Game *game, Entity carcass)
{
    if (hero_sees(game, carcass)) {
        ecs_defer_add(game->world, carcass, Seen);
    } else if (ecs_has(game->world, carcass, Seen)) {
        const Body body = body_of(game, carcass);
        const Entity copy = defer_spawn(game, ECS_NONE);
        ecs_defer_set(game->world, copy, Position, body.at);
        ecs_defer_set(game->world, copy, Recalled, def_of(game, carcass), body.size,
                      ecs_get(game->world, carcass, Health)->current);
        ecs_defer_remove(game->world, carcass, Seen);
    }
}

void remember_what_is_seen(Game *game)
{
    if (game->is_imagined) {
        return;
    }
    remember_terrain(game);
    remember_items(game);
    ecs_flush(game->world);
    act_in_order(game, WITH(Recalled), ECS_NONE, forget_if_in_sight);
    act_in_order(game, WITH(Inert), WITHOUT(Dying), watch_carcass);
}

static bool borders_open_ground(const Game *game, Point cell)
{
    FOR_EACH_CELL (near, rect_around(cell, 1)) {
        if (ground_at(game, near)->ground != GROUND_WALL) {
            return true;
        }
    }
    return false;
}

bool remember_whole_floor(Game *game)
{
    bool learned = false;
    FOR_EACH_CELL (cell, terrain_bounds(terrain_of(game))) {
        if (game->is_imagined) {
            learned |= !terrain_is_known(terrain_of(game), cell) && borders_open_ground(game, cell);
        } else if (terrain_at(memory_of(game), cell) != ground_at(game, cell) &&
                   borders_open_ground(game, cell)) {
            level_set(&game->floor.memory, cell, ground_at(game, cell));
            learned = true;
        }
    }
    for (EcsQuery q = ecs_query(game->world, WITH(Item, Position), WITHOUT(Seen)); ecs_next(&q);) {
        for (int i = 0; i < q.count; i++) {
            ecs_defer_add(game->world, q.entities[i], Seen);
            learned = true;
        }
    }
    return learned;
}

bool remembers_raised(const Game *game, Point cell)
{
    const TerrainDef *remembered = terrain_at(memory_of(game), cell);
    return remembered == ground_at(game, cell) || remembered->breaks_into == ground_at(game, cell);
}
