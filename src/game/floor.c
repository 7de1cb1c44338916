#include "floor.h"

#include "rules/ground.h"
#include "rules/limbs.h"
#include "rules/report.h"
#include "rules/spawn.h"

void floor_free(Game *game)
{
    Floor *floor = &game->floor;
    Scratch *scratch = &game->scratch;
    if (floor->sight == NULL) {
        return;
    }
    terrain_map_free(&floor->terrain);
    terrain_map_free(&floor->memory);
    sight_map_free(floor->sight);
    free(floor->occupants);
    for (int i = 0; i < FIT_MASKS_KEPT; i++) {
        bitgrid_free(&floor->fit_masks[i].fits);
    }
    bitgrid_free(&scratch->free_fits);
    dijkstra_free(scratch->direct);
    dijkstra_free(scratch->around);
    dijkstra_free(scratch->regions);
    pathfinder_free(scratch->pathfinder);
    array_free(&scratch->points);
    *floor = (Floor){0};
}

void floor_lay(Game *game, const TerrainMap *terrain)
{
    const int width = terrain->width;
    const int height = terrain->height;
    Floor *floor = &game->floor;
    *floor = (Floor){.terrain = terrain_map_create(game->content, width, height),
                     .memory = terrain_map_create(game->content, width, height),
                     .sight = sight_map_create(width, height),
                     .sight_changed = true,
                     .occupants = NEW(Entity, width * height)};
    game->scratch = (Scratch){.free_fits = bitgrid_create(width, height),
                              .direct = dijkstra_create(width, height),
                              .around = dijkstra_create(width, height),
                              .regions = dijkstra_create(width, height),
                              .pathfinder = pathfinder_create(width, height)};
    FOR_EACH_CELL (cell, terrain_bounds(terrain)) {
        const TerrainDef *ground = terrain_at(terrain, cell);
        terrain_set(&floor->terrain, cell, ground);
        sight_map_set_opaque(floor->sight, cell, terrain_is_opaque(ground));
        if (ground->ground == GROUND_STAIRS) {
            floor->has_goal = true;
            floor->goal = cell;
        }
    }
}

static void clear_entities(Game *game)
{
    for (EcsQuery q = ecs_query(game->world, WITH(Serial), WITHOUT(Player, Carried, Offered));
         ecs_next(&q);) {
        for (int i = 0; i < q.count; i++) {
            ecs_defer_destroy(game->world, q.entities[i]);
        }
    }
    ecs_defer_remove(game->world, game->hero, Held);
    ecs_flush(game->world);
}

/* At the hero's present size if that fits, and otherwise at the hero's own. */
static void place_hero(Game *game, Point start)
{
    const Mould mould = mould_of(game, game->hero);
    Point at = start;
    if (!find_room(game, &mould, (Rect){start.x, start.y, 1, 1}, &at)) {
        ecs_set(game->world, game->hero, Footprint, game->content->hero->size);
        ecs_remove(game->world, game->hero, Resized);
    }
    ecs_set(game->world, game->hero, Position, at);
    body_occupy(game, game->hero);
}

/* Returns NO_ENTITY if it does not fit. */
static Entity place_spawn(Game *game, const Spawn *spawn)
{
    if (spawn->kind.creature != NULL) {
        const Entity monster = spawn_monster(game, spawn->kind.creature, spawn->at);
        if (spawn->is_great_beast) {
            ecs_add(game->world, monster, GreatBeast);
        }
        return monster;
    }
    const Mover smallest = {.weight = WEIGHT_TINY, .opens_doors = true};
    if (terrain_footing(ground_at(game, spawn->at), smallest) != FOOTING_FIRM) {
        return NO_ENTITY;
    }
    const Entity item = spawn_item(game, spawn->kind.item, WITH(Position));
    ecs_set(game->world, item, Position, spawn->at);
    if (spawn->kind.item->role == ROLE_AMULET) {
        game->floor.has_goal = true;
        game->floor.goal = spawn->at;
    }
    return item;
}

int floor_enter(Game *game, const Layout *layout)
{
    clear_entities(game);
    floor_free(game);
    floor_lay(game, &layout->terrain);
    place_hero(game, layout->start);

    /* Limbs sprout once every core is down, so that they take no cell that is spoken for. */
    Entities placed = {0};
    FOR_EACH (const Spawn, spawn, &layout->spawns) {
        const Entity entity = place_spawn(game, spawn);
        array_push(&placed, entity);
    }
    int misfit = -1;
    for (int i = 0; i < placed.count; i++) {
        const Entity entity = placed.items[i];
        const bool fits =
            entity != NO_ENTITY && (!ecs_has(game->world, entity, Limbs) || limbs_sprout(game, entity));
        misfit = !fits && misfit < 0 ? i : misfit;
    }
    array_free(&placed);
    report(game, (Event){.kind = EVENT_ARRIVED, .to = layout->start});
    return misfit;
}

void floor_descend(Game *game, int depth)
{
    const FloorDef *def = content_floor(game->content, depth);
    Layout layout = layout_generate(game->content, def, game->seed);
    game->depth = depth;
    floor_enter(game, &layout);
    layout_free(&layout);
    tell(game, TONE_GOOD, "%s. %s", def->label.name, def->label.description);
}
