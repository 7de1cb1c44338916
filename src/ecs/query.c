/* A query scans the packed list of table masks, so it needs no cache and nothing to free. */
#include "world.h"

#include <assert.h>

EcsQuery ecs_query(const EcsWorld *world, EcsMask with, EcsMask without)
{
    const bool may_match = (with & ~world->listed_components) == 0;
    return (EcsQuery){.world = world,
                      .next = may_match ? 0 : world->listed.count,
                      .with = with,
                      .without = without,
                      .version = world->version};
}

bool ecs_next(EcsQuery *query)
{
    const EcsWorld *world = query->world;
    assert(query->version == world->version && "rows moved during a query: defer the change");
    for (int i = query->next; i < world->listed.count; i++) {
        const TableKey key = world->listed.items[i];
        const Table *table = &world->tables.items[key.table];
        if (mask_matches(key.mask, query->with, query->without) && table->count > 0) {
            query->count = table->count;
            query->entities = table->entities;
            query->table = key.table;
            query->next = i + 1;
            return true;
        }
    }
    query->count = 0;
    return false;
}

void *ecs_column_id(const EcsQuery *query, EcsId id)
{
    assert(query->version == query->world->version && "rows moved during a query: defer the change");
    return query->world->index.columns[id][query->table];
}
