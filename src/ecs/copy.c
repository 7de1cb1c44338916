/* A world that is cleared keeps its tables and their memory, but unlists them. Filling it again then
 * allocates nothing, and its queries pass over none of what it used to hold. */
#include "table.h"

#include <assert.h>

void ecs_clear(EcsWorld *world)
{
    assert(world->changes.count == 0);
    FOR_EACH (const TableKey, key, &world->listed) {
        Table *table = &world->tables.items[key->table];
        for (int row = 0; row < table->count; row++) {
            release_values(world, (EcsRecord){.row = row, .table = key->table}, ~ECS_NONE);
        }
        table->count = table->zeroed_end = 0;
        table->is_listed = false;
    }
    world->listed.count = world->spares.count = 0;
    world->listed_components = ECS_NONE;
    world->index.records.count = 1;
    world->edge.source = ECS_NOWHERE;
    world->latest_key = (TableKey){ECS_NONE, table_find(world, ECS_NONE)};
    world->version++;
}

static void copy_table(EcsWorld *world, const Table *from, EcsMask mask)
{
    const uint16_t number = table_find(world, mask);
    Table *to = &world->tables.items[number];
    table_extend(world, to, from->count);
    for (int row = 0; row < from->count; row++) {
        to->entities[row] = from->entities[row];
        record_of(world, to->entities[row])->table = number;
    }
    const Column *original = from->columns;
    FOR_EACH_COLUMN (column, to) {
        memcpy(column->values, original++->values, (size_t)from->count * column->size);
        void (*const copy)(void *) = world->components[column->id].copy;
        for (int row = 0; copy != NULL && row < from->count; row++) {
            copy(column_row(column, row));
        }
    }
}

void ecs_assign(EcsWorld *world, const EcsWorld *source)
{
    assert(source->changes.count == 0 && source->component_count == world->component_count);
    ecs_clear(world);
    array_assign(&world->index.records, &source->index.records);
    array_assign(&world->spares, &source->spares);
    FOR_EACH (const TableKey, key, &source->listed) {
        if (source->tables.items[key->table].count > 0) {
            copy_table(world, &source->tables.items[key->table], key->mask);
        }
    }
}
