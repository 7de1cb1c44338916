/* Once one of a band is after the hero, all of it is, so that a giant and its escort are met together.
 * It must run before a death or a change of phase takes away the only one that knows. */
#include "systems/systems.h"

typedef ARRAY(Band) Bands;

static int compare_bands(const void *a, const void *b)
{
    return int_compare(((const Band *)a)->number, ((const Band *)b)->number);
}

static Bands find_roused(const Game *game)
{
    Bands roused = {0};
    for (EcsQuery q = ecs_query(game->world, WITH(Band, ChasingPlayer), ECS_NONE); ecs_next(&q);) {
        const Band *band = ecs_column(&q, Band);
        for (int i = 0; i < q.count; i++) {
            array_push(&roused, band[i]);
        }
    }
    array_sort(&roused, compare_bands);
    return roused;
}

void system_rally(Game *game)
{
    Bands roused = find_roused(game);
    for (EcsQuery q = ecs_query(game->world, WITH(Band), ECS_NONE); roused.count > 0 && ecs_next(&q);) {
        const Band *band = ecs_column(&q, Band);
        for (int i = 0; i < q.count; i++) {
            if (bsearch(&band[i], roused.items, (size_t)roused.count, sizeof(Band), compare_bands) != NULL) {
                ecs_defer_add(game->world, q.entities[i], ChasingPlayer);
                ecs_defer_remove(game->world, q.entities[i], Band);
            }
        }
    }
    array_free(&roused);
    ecs_flush(game->world);
}
