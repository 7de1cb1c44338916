#include "rules/entities.h"

#include "rules/ranking.h"

bool any_entity(const Game *game, EcsMask with, EcsMask without)
{
    EcsQuery query = ecs_query(game->world, with, without);
    return ecs_next(&query);
}

int count_entities(const Game *game, EcsMask with, EcsMask without)
{
    int count = 0;
    for (EcsQuery q = ecs_query(game->world, with, without); ecs_next(&q);) {
        count += q.count;
    }
    return count;
}

Entities entities_where(const Game *game, EcsMask with, EcsMask without, EntityTest *test)
{
    Ranking ranking = {0};
    for (EcsQuery q = ecs_query(game->world, with, without); ecs_next(&q);) {
        const Serial *serial = ecs_column(&q, Serial);
        for (int i = 0; i < q.count; i++) {
            if (test == NULL || test(game, q.entities[i])) {
                array_push(&ranking, ranked(q.entities[i], 0, serial[i].number));
            }
        }
    }
    Entities entities = {0};
    /* Most systems have nothing to do in most turns. */
    if (ranking.count == 0) {
        return entities;
    }
    ranking_sort(&ranking);
    array_reserve(&entities, ranking.count);
    FOR_EACH (const Ranked, entry, &ranking) {
        array_push(&entities, entry->entity);
    }
    array_free(&ranking);
    return entities;
}

Entities entities_in_order(const Game *game, EcsMask with, EcsMask without)
{
    return entities_where(game, with, without, NULL);
}

void act_where(Game *game, EcsMask with, EcsMask without, EntityTest *test, EntityAction *action)
{
    Entities entities = entities_where(game, with, without, test);
    if (entities.count == 0) {
        return;
    }
    FOR_EACH (const Entity, entity, &entities) {
        const EcsMask mask = ecs_mask(game->world, *entity);
        if ((mask & with) == with && (mask & without) == 0) {
            action(game, *entity);
            ecs_flush(game->world);
        }
    }
    array_free(&entities);
}

void act_in_order(Game *game, EcsMask with, EcsMask without, EntityAction *action)
{
    act_where(game, with, without, NULL, action);
}
