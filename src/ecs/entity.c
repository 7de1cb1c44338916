/* An entity is a slot with an 8-byte record: its table, its row and its generation. Destroying it raises
 * the generation and puts the slot's next handle on a stack. A slot whose generations have run out is never
 * used again, so no handle ever comes back to life. Slot 0 is never handed out, which keeps NO_ENTITY dead.
 */
#include "table.h"
#include "underfoot/base/macros.h"

enum {
    SPARES_AT_ONCE = 64,
    ROWS_ZEROED_AT_ONCE = 64,
};

/* Makes sure of at least `count` spare handles. New slots go under the others, the lowest on top. */
static void add_spares(EcsWorld *world, int count)
{
    const int added = int_max(count - world->spares.count, SPARES_AT_ONCE);
    const int first = world->index.records.count;
    array_reserve(&world->index.records, first + added);
    memset(&world->index.records.items[first], 0, (size_t)added * sizeof(EcsRecord));
    world->index.records.count += added;

    array_reserve(&world->spares, world->spares.count + added);
    memmove(&world->spares.items[added], world->spares.items, (size_t)world->spares.count * sizeof(Entity));
    for (int i = 0; i < added; i++) {
        world->spares.items[i] = (Entity)(first + added - 1 - i);
    }
    world->spares.count += added;
}

/* They are to be used last first. */
static inline const Entity *take_spares(EcsWorld *world, int count)
{
    if (world->spares.count < count) {
        add_spares(world, count);
    }
    world->spares.count -= count;
    return &world->spares.items[world->spares.count];
}

/* Things tend to be spawned in runs of one kind. */
static inline uint16_t table_to_spawn_in(EcsWorld *world, EcsMask components)
{
    if (world->latest_key.mask != components) {
        world->latest_key = (TableKey){components, table_find(world, components)};
    }
    return world->latest_key.table;
}

/* One call zeroes a column for many spawns to come. */
static void zero_ahead(EcsWorld *world, Table *table)
{
    table_reserve(world, table, 1);
    table->zeroed_end = int_min(table->count + ROWS_ZEROED_AT_ONCE, table->capacity);
    table_zero(table, table->count, table->zeroed_end - table->count);
}

static inline void place(EcsWorld *world, Entity entity, EcsMask components)
{
    const uint16_t number = table_to_spawn_in(world, components);
    Table *table = &world->tables.items[number];
    if (table->count >= table->zeroed_end) {
        zero_ahead(world, table);
    }
    const int row = table->count++;
    table->entities[row] = entity;
    *record_of(world, entity) = record_for(entity, number, row);
    world->version++;
}

Entity entity_reserve(EcsWorld *world)
{
    return *take_spares(world, 1);
}

void entity_place(EcsWorld *world, Entity reserved, EcsMask components)
{
    place(world, reserved, components);
}

Entity ecs_spawn(EcsWorld *world, EcsMask components)
{
    const Entity entity = *take_spares(world, 1);
    place(world, entity, components);
    return entity;
}

void ecs_spawn_many(EcsWorld *world, EcsMask components, int count, Entity *entities)
{
    if (count == 0) {
        return;
    }
    const uint16_t number = table_to_spawn_in(world, components);
    Table *table = &world->tables.items[number];
    const int first = table_extend(world, table, count);
    const Entity *spares = take_spares(world, count);
    Entity *listed = &table->entities[first];
    EcsRecord *records = world->index.records.items;
    for (int i = 0; i < count; i++) {
        const Entity entity = spares[count - 1 - i];
        records[(uint32_t)entity] = record_for(entity, number, first + i);
        entities[i] = listed[i] = entity;
    }
    table_zero(table, first, count);
}

void ecs_destroy(EcsWorld *world, Entity entity)
{
    if (!ecs_alive(world, entity)) {
        return;
    }
    EcsRecord *record = record_of(world, entity);
    release_values(world, *record, ~ECS_NONE);
    Table *table = &world->tables.items[record->table];
    const int row = record->row;
    const int last = table_shorten(world, table, row);
    FOR_EACH_COLUMN (column, table) {
        memmove(column_row(column, row), column_row(column, last), column->size);
    }
    record->table = ECS_NOWHERE;
    if (record->generation < UINT16_MAX) {
        record->generation++;
        array_push(&world->spares, entity + ((Entity)1 << 32));
    }
}
