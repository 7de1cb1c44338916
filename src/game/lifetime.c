#include "lifetime.h"

#include "knowledge/view_build.h"
#include "rules/chase_map.h"
#include "rules/stairs.h"

Game *game_create(const Content *content, uint64_t seed)
{
    Game *game = NEW(Game, 1);
    *game = (Game){.content = content,
                   .seed = seed,
                   .depth = 1,
                   .hasted_turn = -1,
                   .world = components_create_world(),
                   .buffers = NEW(Buffers, 1)};
    return game;
}

static void clear_occupants(Floor *floor, int width, int height)
{
    floor->occupants = NEW(Entity, width * height);
    floor->occupied = bitgrid_create(width, height);
}

Game *game_borrow(const Game *model)
{
    Scratch *scratch = model->floor.scratch;
    Game *game = NULL;
    if (scratch->spare_games.count > 0) {
        game = scratch->spare_games.items[--scratch->spare_games.count];
    } else {
        game = game_create(model->content, 0);
        clear_occupants(&game->floor, terrain_of(model)->width, terrain_of(model)->height);
    }
    EcsWorld *world = game->world;
    Buffers *buffers = game->buffers;
    const Floor own = game->floor;
    *game = *model;
    game->is_imagined = true;
    game->seed = 0;
    game->world = world;
    game->buffers = buffers;
    game->play = (Play){0};
    game->floor.level = game->floor.memory = NULL;
    game->floor.occupants = own.occupants;
    game->floor.occupied = own.occupied;
    buffers->facts.count = buffers->bursts.count = 0;
    return game;
}

static void give_back(Game *game)
{
    for (EcsQuery q = ecs_query(game->world, WITH(Footprint), ECS_NONE); ecs_next(&q);) {
        for (int i = 0; i < q.count; i++) {
            body_vacate(game, q.entities[i]);
        }
    }
    level_release(game->floor.level);
    array_push(&game->floor.scratch->spare_games, game);
}

static void destroy(Game *game)
{
    free(game->floor.occupants);
    bitgrid_free(&game->floor.occupied);
    ecs_free(game->world);
    array_free(&game->buffers->facts);
    array_free(&game->buffers->events);
    array_free(&game->buffers->bursts);
    array_free(&game->buffers->reactions);
    view_free(&game->buffers->view);
    view_free(&game->buffers->revealed);
    free(game->buffers);
    free(game);
}

void game_free(Game *game)
{
    if (game != NULL && game->is_imagined) {
        give_back(game);
    } else if (game != NULL) {
        floor_free(game);
        destroy(game);
    }
}

void floor_lay(Game *game, const TerrainMap *terrain)
{
    const int width = terrain->width;
    const int height = terrain->height;
    Floor *floor = &game->floor;
    *floor = (Floor){.level = level_copy(terrain),
                     .memory = level_create(game->content, width, height),
                     .sight_changed = true,
                     .scratch = NEW(Scratch, 1)};
    clear_occupants(floor, width, height);
    *floor->scratch = (Scratch){.free_fits = bitgrid_create(width, height),
                                .pathfinder = pathfinder_create(width, height),
                                .plain = bitgrid_create(width, height)};
    stairs_find(game);
}

static void scratch_free(Scratch *scratch)
{
    bitgrid_free(&scratch->free_fits);
    for (int i = 0; i < CHASE_MAPS_KEPT; i++) {
        chase_map_free(scratch->chase_maps[i]);
    }
    pathfinder_free(scratch->pathfinder);
    bitgrid_free(&scratch->plain);
    array_free(&scratch->points);
    for (int i = 0; i < scratch->spare_games.count; i++) {
        destroy(scratch->spare_games.items[i]);
    }
    array_free(&scratch->spare_games);
    free(scratch);
}

void floor_free(Game *game)
{
    Floor *floor = &game->floor;
    if (floor->level != NULL) {
        level_release(floor->level);
        level_release(floor->memory);
        free(floor->occupants);
        bitgrid_free(&floor->occupied);
        scratch_free(floor->scratch);
        *floor = (Floor){0};
    }
}
