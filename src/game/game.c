#include "arrival.h"
#include "knowledge/remember.h"
#include "lifetime.h"
#include "rules/pack.h"
#include "rules/spawn.h"
#include "systems/systems.h"

#include "underfoot/game/inspect.h"

/* A drawn map looks the same whatever the seed. */
static const FloorDef *kind_of_stage(const Content *content, const Stage *stage)
{
    const int depth = int_max(stage->depth, 1);
    if (stage->kind != NULL) {
        return stage->kind;
    }
    return stage->layout != NULL ? content_floor(content, depth)
                                 : fork_to(content, stage->seed, depth).ways[0];
}

Game *game_stage(const Content *content, const Stage *stage, int *misfit)
{
    Game *game = game_create(content, stage->seed);
    game->base_sight = stage->sight;
    game->floor_kind = kind_of_stage(content, stage);
    game->depth = game->floor_kind->depth;
    game->nerve = STARTING_NERVE + stage->extra_nerve;
    game->wrath = stage->wrath;
    game->hero = spawn_hero(game, stage->hero != NULL ? stage->hero : content->hero, stage->health);
    total_perks(game);
    *misfit = -1;
    if (stage->layout == NULL) {
        floor_descend(game, game->floor_kind);
    } else if ((*misfit = floor_enter(game, stage->layout, NULL)) >= 0) {
        game_free(game);
        return NULL;
    }
    for (int i = 0; i < stage->pack.count; i++) {
        take_item(game, spawn_item(game, stage->pack.items[i], ECS_NONE));
    }
    if (stage->is_mapped) {
        remember_whole_floor(game);
    }
    system_sight(game);
    return game;
}

Game *game_start_as(const Content *content, const CreatureDef *hero, uint64_t seed, int depth)
{
    const Stage stage = {
        .seed = seed, .health = hero->health, .sight = hero->sight, .hero = hero, .depth = depth};
    int misfit = -1;
    return game_stage(content, &stage, &misfit);
}

Game *game_start_on(const Content *content, const FloorDef *kind, uint64_t seed)
{
    const Stage stage = {
        .seed = seed, .health = content->hero->health, .sight = content->hero->sight, .kind = kind};
    int misfit = -1;
    return game_stage(content, &stage, &misfit);
}

Game *game_start(const Content *content, uint64_t seed, int depth)
{
    return game_start_as(content, content->hero, seed, depth);
}

bool game_play(Game *game, Command command)
{
    const int turn = game->turn;
    game->play = (Play){.command = command,
                        .hero_was_at = body_of(game, game->hero).at,
                        .view_is_current = game->play.view_is_current};
    game->buffers->facts.count = game->buffers->events.count = game->buffers->bursts.count = 0;
    do {
        schedule_run(game);
    } while (game->state == STATE_PLAYER_TURN || game->state == STATE_MONSTER_TURN);
    game->play.view_is_current = false;
    return game->turn != turn;
}

void game_heal_hero(Game *game)
{
    Health *health = ecs_get(game->world, game->hero, Health);
    health->current = health->max;
    game->play.view_is_current = false;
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
