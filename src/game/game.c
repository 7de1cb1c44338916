#include "floor.h"
#include "lifetime.h"
#include "rules/pack.h"
#include "rules/spawn.h"
#include "systems/systems.h"

#include "underfoot/game/inspect.h"

static Game *create_with_hero(const Content *content, uint64_t seed, int health, int sight)
{
    Game *game = game_create(content, seed);
    game->base_sight = sight;
    game->hero = spawn_hero(game, health);
    total_perks(game);
    return game;
}

Game *game_start(const Content *content, uint64_t seed, int depth)
{
    Game *game = create_with_hero(content, seed, content->hero->health, content->hero->sight);
    floor_descend(game, depth);
    system_sight(game);
    return game;
}

Game *game_stage(const Content *content, const Stage *stage, int *misfit)
{
    Game *game = create_with_hero(content, stage->seed, stage->health, stage->sight);
    *misfit = floor_enter(game, stage->layout, NULL);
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

bool game_play(Game *game, Command command)
{
    const int turn = game->turn;
    game->play = (Play){.command = command, .view_is_current = game->play.view_is_current};
    game->buffers->facts.count = game->buffers->events.count = 0;
    do {
        schedule_run(game);
    } while (game->state == STATE_PLAYER_TURN || game->state == STATE_MONSTER_TURN);
    game->play.view_is_current = false;
    return game->turn != turn;
}

TurnState game_state(const Game *game)
{
    return game->state;
}

const Events *game_events(const Game *game)
{
    return &game->buffers->events;
}

const Facts *game_facts(const Game *game)
{
    return &game->buffers->facts;
}
