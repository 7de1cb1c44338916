#include "systems/systems.h"

#include "effects/reactions.h"
#include "rules/riding.h"

/* Applies the changes that the systems before it deferred. Systems that act in order flush as they go. */
static void flush(Game *game)
{
    ecs_flush(game->world);
}

/* After each, the triggers that it set off are carried out, and a rider whose seat has gone comes down. */
static void run_systems(Game *game, System *const *systems)
{
    for (; *systems != NULL; systems++) {
        (*systems)(game);
        if (game->buffers->reactions.count > 0) {
            react(game);
        }
        if (game->mount != 0) {
            check_seat(game);
            react(game);
        }
    }
}

static bool has_more_to_follow(const Game *game)
{
    return any_entity(game, WITH(Severed), ECS_NONE) || any_entity(game, WITH(Dying), ECS_NONE) ||
           any_entity(game, WITH(Summoning), ECS_NONE);
}

/* What follows from wounds. It can set off more, so it runs until nothing is left to follow. */
static void aftermath(Game *game)
{
    static System *const SYSTEMS[] = {system_sever,  system_rally,   system_phase, system_death,
                                      system_summon, system_pick_up, NULL};
    do {
        run_systems(game, SYSTEMS);
    } while (has_more_to_follow(game));
}

/* A fall or an arrival can set off triggers, which may kill, summon, or bring on another fall. */
static void descent(Game *game)
{
    static System *const SYSTEMS[] = {system_descend, NULL};
    do {
        run_systems(game, SYSTEMS);
        if (has_more_to_follow(game)) {
            aftermath(game);
        }
    } while (!game->is_imagined && ecs_has(game->world, game->hero, Falling));
}

enum {
    MOST_SYSTEMS = 48
};

/* clang-format off */
static System *const SCHEDULE[][MOST_SYSTEMS] = {
    [STATE_AWAITING_INPUT] = {
        system_input, flush,
        system_end_turn,
    },
    [STATE_PLAYER_TURN] = {
        system_use_item, system_maneuver, system_hero_abilities, system_combat, system_movement,
        aftermath, descent, system_sight,
        system_end_turn,
    },
    [STATE_MONSTER_TURN] = {
        /* What was marked lands first, so that everything else is decided on what is left. */
        system_burn, system_land, system_sever, system_rally, system_death, system_sight,
        system_notice, flush, system_target, system_rally, system_wake,
        system_plan_dash, system_dash, flush, system_movement, system_sight,
        /* A monster does the first of these that it can. */
        system_guard, system_spell, system_wind_up, system_turn_about, system_limb_attacks,
        system_strike, flush,
        system_plan, flush, system_chase, system_wander, flush,
        system_retreat,
        system_combat, system_movement, system_rage, system_spend_wrath,
        system_sever, system_grow, system_merge, system_spread_fire, system_each_turn, system_timers,
        aftermath, descent, system_sight,
        system_end_turn,
    },
    [STATE_GAME_OVER] = {NULL},
    [STATE_VICTORY] = {NULL},
    [STATE_DESCENDED] = {NULL},
};
/* clang-format on */

void schedule_run(Game *game)
{
    run_systems(game, SCHEDULE[game->state]);
}
