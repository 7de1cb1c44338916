/* Ends whatever has run its time with this round. */
#include "systems/systems.h"

#include "knowledge/remember.h"
#include "rules/resize.h"
#include "rules/status.h"
#include "rules/terrain.h"

static bool is_size_due(const Game *game, Entity entity)
{
    return status_turns(game, entity, STATUS_RESIZED) == 1;
}

/* With no room, as in a crack, it keeps its size and tries again next round. */
static void end_size(Game *game, Entity entity)
{
    revert_size(game, entity);
}

static bool is_crumbling(const Game *game, Entity raised)
{
    return ecs_get(game->world, raised, Crumbles)->until <= deadline(game, 0);
}

static void crumble(Game *game, Entity raised)
{
    const TerrainDef *into = ecs_get(game->world, raised, Crumbles)->into;
    const Point cell = ecs_get(game->world, raised, Position)->at;
    /* The hero knows how long it lasts, and need not go back to see that the way is open. */
    if (!game->is_imagined && remembers_raised(game, cell)) {
        level_set(&game->floor.memory, cell, into);
    }
    change_ground(game, cell, into);
    ecs_defer_destroy(game->world, raised);
}

static bool is_forgotten(const Game *game, Entity monster)
{
    return ecs_get(game->world, monster, Grudge)->until <= deadline(game, 0);
}

static void forget_grudge(Game *game, Entity monster)
{
    ecs_defer_remove(game->world, monster, Grudge);
}

void system_timers(Game *game)
{
    StatusFlags left = 0;
    for (EcsQuery q = ecs_query(game->world, WITH(Statuses), ECS_NONE); ecs_next(&q);) {
        Statuses *statuses = ecs_column(&q, Statuses);
        for (int i = 0; i < q.count; i++) {
            if (statuses[i].count > 0) {
                statuses_expire(&statuses[i], deadline(game, 0));
                left |= statuses[i].flags;
            }
        }
    }
    if ((left & STATUS_RESIZED) != 0) {
        act_where(game, WITH(Statuses), WITHOUT(Dying, Falling), is_size_due, end_size);
    }
    act_where(game, WITH(Grudge), ECS_NONE, is_forgotten, forget_grudge);
    act_where(game, WITH(Crumbles), ECS_NONE, is_crumbling, crumble);
}
