/* Those with foes other than the hero, and those foes, each turn on the nearest that they see. */
#include "systems/systems.h"

#include "rules/anger.h"
#include "rules/senses.h"
#include "rules/sides.h"

static bool would_fight(const Game *game, Entity monster)
{
    const EcsMask mask = ecs_mask(game->world, monster);
    return (mask & WITH(ChasingPlayer)) != 0 || (mask & WITH(Hunts, Asleep, Band)) == WITH(Hunts);
}

/* A giant that picks a rival or bait keeps to it for a while, and is seen to. */
static void commit_to(Game *game, Entity monster, Entity foe)
{
    if (!is_friendly(game, monster) && !is_friendly(game, foe) && !is_mount(game, monster) &&
        !ecs_has(game->world, monster, Grudge) && creature_is_large(def_of(game, monster))) {
        anger(game, monster, foe, GRUDGE_TURNS);
    }
}

static void choose_target(Game *game, Entity monster)
{
    if (!would_fight(game, monster) || ecs_has(game->world, monster, Target)) {
        return;
    }
    refresh_sight(game, monster);
    const Entity foe = nearest_foe(game, monster);
    if (foe != NO_ENTITY && (foe != game->hero || ecs_has(game->world, monster, ChasingPlayer))) {
        ecs_set(game->world, monster, Target, foe);
        alert(game, monster);
        commit_to(game, monster, foe);
    }
}

/* Most creatures have no foe but the hero, and so look for one only when one is looking at them. */
static void provoke(Game *game, Entity feuder)
{
    if (ecs_has(game->world, feuder, Band) || ecs_has(game->world, feuder, Asleep)) {
        return;
    }
    refresh_sight(game, feuder);
    const Rect in_range = ecs_get(game->world, feuder, Viewshed)->seen.bounds;
    choose_target(game, feuder);
    FOR_EACH_CELL (cell, in_range) {
        const Entity other = occupant_at(game, cell);
        if (ecs_has(game->world, other, Monster) && is_foe(game, feuder, other) &&
            sees_cell(game, feuder, cell)) {
            choose_target(game, other);
        }
    }
}

/* Those that chose the hero share the maps of all the rest. */
static void drop_hero(Game *game, Entity monster)
{
    if (target_of(game, monster) == game->hero) {
        ecs_defer_remove(game->world, monster, Target);
    }
}

void system_target(Game *game)
{
    act_in_order(game, WITH(Feuds), WITHOUT(Dying), provoke);
    act_in_order(game, WITH(Grudge), WITHOUT(Feuds, Dying), provoke);
    act_in_order(game, WITH(Target), ECS_NONE, drop_hero);
}
