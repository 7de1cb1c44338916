#include "floor.h"
#include "rules/pack.h"
#include "rules/spawn.h"
#include "systems/systems.h"
#include "view_build.h"

#include "underfoot/game/inspect.h"

static Game *game_create(const Content *content, uint64_t seed, int health, int sight)
{
    Game *game = NEW(Game, 1);
    *game = (Game){.content = content,
                   .seed = seed,
                   .depth = 1,
                   .hasted_turn = -1,
                   .base_sight = sight,
                   .world = components_create_world()};
    game->hero = spawn_hero(game, health);
    total_perks(game);
    return game;
}

Game *game_start(const Content *content, uint64_t seed, int depth)
{
    Game *game = game_create(content, seed, content->hero->health, content->hero->sight);
    floor_descend(game, depth);
    system_sight(game);
    return game;
}

Game *game_stage(const Content *content, const Stage *stage, int *misfit)
{
    Game *game = game_create(content, stage->seed, stage->health, stage->sight);
    *misfit = floor_enter(game, stage->layout);
    if (*misfit >= 0) {
        game_free(game);
        return NULL;
    }
    for (int i = 0; i < stage->pack.count; i++) {
        take_item(game, spawn_item(game, stage->pack.items[i], ECS_NONE));
    }
    system_sight(game);
    return game;
}

void game_free(Game *game)
{
    if (game == NULL) {
        return;
    }
    floor_free(game);
    ecs_free(game->world);
    array_free(&game->events);
    view_free(&game->view);
    view_free(&game->revealed);
    free(game);
}

bool game_play(Game *game, Command command)
{
    const int turn = game->turn;
    game->command = command;
    game->events.count = 0;
    do {
        schedule_run(game);
        game->view_is_current = false;
    } while (game->state == STATE_PLAYER_TURN || game->state == STATE_MONSTER_TURN);
    return game->turn != turn;
}

TurnState game_state(const Game *game)
{
    return game->state;
}

const Events *game_events(const Game *game)
{
    return &game->events;
}
