/* The hero picks up whatever lies under any cell of the body. */
#include "systems/systems.h"

#include "rules/pack.h"

static void pick_up(Game *game, Entity item)
{
    ecs_defer_remove(game->world, item, Underfoot);
    take_from_ground(game, item);
}

static void mark_underfoot(Game *game)
{
    for (EcsQuery q = ecs_query(game->world, WITH(Item, Position), ECS_NONE); ecs_next(&q);) {
        const Position *position = ecs_column(&q, Position);
        for (int i = 0; i < q.count; i++) {
            if (occupant_at(game, position[i].at) == game->hero) {
                ecs_defer_add(game->world, q.entities[i], Underfoot);
            }
        }
    }
    ecs_flush(game->world);
}

void system_pick_up(Game *game)
{
    if (is_alive(game, game->hero)) {
        mark_underfoot(game);
        act_in_order(game, WITH(Underfoot), ECS_NONE, pick_up);
    }
}
