/* Ends whatever has run its time with this round. */
#include "systems/systems.h"

#include "rules/ground.h"
#include "rules/resize.h"

static bool is_due(const Game *game, int until)
{
    return until <= deadline(game, 0);
}

static void expire(Game *game, ComponentId status)
{
    for (EcsQuery q = ecs_query(game->world, ECS_BIT(status), ECS_NONE); ecs_next(&q);) {
        const Timer *timer = ecs_column_id(&q, (EcsId)status);
        for (int i = 0; i < q.count; i++) {
            if (is_due(game, timer[i].until)) {
                ecs_defer_remove_id(game->world, q.entities[i], (EcsId)status);
            }
        }
    }
}

/* With no room, as in a crack, it keeps its size and tries again next round. */
static void end_size(Game *game, Entity entity)
{
    if (is_due(game, ecs_get(game->world, entity, Resized)->until)) {
        revert_size(game, entity);
    }
}

/* Whole, or since broken. Of what was raised out of sight, the hero must learn nothing. */
static bool remembers_raised(const Game *game, Point cell)
{
    const TerrainDef *remembered = terrain_at(&game->floor.memory, cell);
    return remembered == ground_at(game, cell) || remembered->breaks_into == ground_at(game, cell);
}

static void crumble(Game *game, Entity raised)
{
    const Crumbles *crumbles = ecs_get(game->world, raised, Crumbles);
    const Point cell = ecs_get(game->world, raised, Position)->at;
    if (is_due(game, crumbles->until)) {
        /* The hero knows how long it lasts, and need not go back to see that the way is open. */
        if (remembers_raised(game, cell)) {
            terrain_set(&game->floor.memory, cell, crumbles->into);
        }
        change_ground(game, cell, crumbles->into);
        ecs_defer_destroy(game->world, raised);
    }
}

void system_timers(Game *game)
{
    expire(game, ECS_ID_Stunned);
    expire(game, ECS_ID_Resting);
    expire(game, ECS_ID_Held);
    expire(game, ECS_ID_Hasted);
    ecs_flush(game->world);
    act_in_order(game, WITH(Resized), WITHOUT(Dying, Falling), end_size);
    act_in_order(game, WITH(Crumbles), ECS_NONE, crumble);
}
