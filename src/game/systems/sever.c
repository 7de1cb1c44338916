/* A chain that was cut through becomes two creatures, which share out its health and nothing else. */
#include "systems/systems.h"

#include "rules/facts.h"
#include "rules/limbs.h"
#include "rules/spawn.h"

/* Moves the rear half's share of the health, by its count of cells, from one to the other. */
static void share_health(Game *game, Entity front, Entity rear, int rear_cells, int all_cells)
{
    Health *kept = ecs_get(game->world, front, Health);
    const int current = int_clamp(kept->current * rear_cells / all_cells, 1, kept->current - 1);
    const int max =
        int_clamp(kept->max * rear_cells / all_cells, current, kept->max - (kept->current - current));
    *kept = (Health){kept->current - current, kept->max - max};
    ecs_set(game->world, rear, Health, current, max);
}

static void sever(Game *game, Entity front)
{
    const Point cut = ecs_get(game->world, front, Severed)->at;
    ecs_defer_remove(game->world, front, Severed);
    const Body body = body_of(game, front);
    const Segment *struck = segment_at(&body, cut);
    if (struck == NULL || !is_alive(game, front)) {
        return;
    }
    const Limbs whole = *ecs_get(game->world, front, Limbs);
    const int kept = (int)(struck - body.limbs.items);
    const int rear_cells = whole.count - kept - 1;
    /* Each half needs a head, a tail and a point of health. */
    if (kept < 1 || rear_cells < 2 || ecs_get(game->world, front, Health)->current < 2) {
        return;
    }
    emit(game, front, NO_ENTITY, (Fact){.kind = FACT_SEVERED, .to = cut});
    limbs_prune(game, front, cut);
    ecs_get(game->world, front, Limbs)->length = kept;

    const Entity rear = spawn_monster(game, def_of(game, front), whole.segments[kept + 1].at);
    if (rear != NO_ENTITY) {
        ecs_get(game->world, rear, Limbs)->length = rear_cells - 1;
        for (int i = kept + 2; i < whole.count; i++) {
            limbs_add(game, rear, whole.segments[i]);
        }
        share_health(game, front, rear, rear_cells, whole.count);
        join_the_fight(game, rear);
    }
}

void system_sever(Game *game)
{
    act_in_order(game, WITH(Severed), ECS_NONE, sever);
}
