/* An entity is a slot with an 8-byte record: its table, its row and its generation. Destroying it raises
 * the generation and puts the slot's next handle on a stack. A slot whose generations have run out is never
 * used again, so no handle ever comes back to life. Slot 0 is never handed out, which keeps NO_ENTITY dead.
 */
#include "world.h"

#include "table.h"
#include "underfoot/base/macros.h"

#include <assert.h>

enum {
    SPARES_AT_ONCE = 64
};

EcsWorld *ecs_create(const EcsComponent *components, int count)
{
    assert(count <= ECS_MAX_COMPONENTS);
    EcsWorld *world = NEW(EcsWorld, 1);
    world->component_count = count;
    for (EcsId id = 0; id < count; id++) {
        world->components[id] = components[id];
        if (components[id].size > 0) {
            world->with_data |= ECS_BIT(id);
            world->with_large_data |= components[id].size > SMALL_VALUE ? ECS_BIT(id) : ECS_NONE;
            world->with_release |= components[id].release != NULL ? ECS_BIT(id) : ECS_NONE;
        }
    }
    array_push(&world->index.records, (EcsRecord){.table = ECS_NOWHERE});
    tables_create(world);
    return world;
}

void ecs_free(EcsWorld *world)
{
    if (world != NULL) {
        changes_free(world);
        tables_free(world);
        array_free(&world->index.records);
        array_free(&world->spares);
        free(world);
    }
}

static EcsRecord *record_of(const EcsWorld *world, Entity entity)
{
    return &world->index.records.items[(uint32_t)entity];
}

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

static inline EcsRecord record_for(Entity entity, uint16_t table, int row)
{
    return (EcsRecord){row, table, (uint16_t)(entity >> 32)};
}

/* Things tend to be spawned in runs of one kind. */
static inline uint16_t table_to_spawn_in(EcsWorld *world, EcsMask components)
{
    if (world->latest_key.mask != components) {
        world->latest_key = (TableKey){components, table_find(world, components)};
    }
    return world->latest_key.table;
}

static inline void place(EcsWorld *world, Entity entity, EcsMask components)
{
    const uint16_t number = table_to_spawn_in(world, components);
    Table *table = &world->tables.items[number];
    const int row = table_extend(world, table, 1);
    table->entities[row] = entity;
    *record_of(world, entity) = record_for(entity, number, row);
    FOR_EACH_COLUMN (column, table) {
        memset(column_row(column, row), 0, SMALL_VALUE);
    }
    for (EcsMask large = components & world->with_large_data; large != 0; large &= large - 1) {
        memset(value_at(world, *record_of(world, entity), lowest_id(large)), 0,
               world->components[lowest_id(large)].size);
    }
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
    FOR_EACH_COLUMN (column, table) {
        memset(column_row(column, first), 0, (size_t)count * column->size);
    }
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
        value_copy(column_row(column, row), column_row(column, last), column->size);
    }
    record->table = ECS_NOWHERE;
    if (record->generation < UINT16_MAX) {
        record->generation++;
        array_push(&world->spares, entity + ((Entity)1 << 32));
    }
}

void *ecs_get_id(const EcsWorld *world, Entity entity, EcsId id)
{
    return ecs_value(&world->index, entity, id, world->components[id].size);
}

/* The table with one component more, or one fewer. */
static inline uint16_t neighbour_of(EcsWorld *world, uint16_t table, EcsId id)
{
    if (world->tables.items[table].neighbours[id] == ECS_NOWHERE) {
        const uint16_t found = table_find(world, world->index.masks[table] ^ ECS_BIT(id));
        world->tables.items[table].neighbours[id] = found;
    }
    return world->tables.items[table].neighbours[id];
}

/* Moves a live entity so that it gains or loses a component. A value that it gains is not yet set. */
static void toggle(EcsWorld *world, Entity entity, EcsId id)
{
    EcsRecord *record = record_of(world, entity);
    const uint16_t destination = neighbour_of(world, record->table, id);
    Table *from = &world->tables.items[record->table];
    Table *to = &world->tables.items[destination];
    const int old_row = record->row;
    const int row = table_extend(world, to, 1);
    to->entities[row] = entity;
    const int last = table_shorten(world, from, old_row);
    FOR_EACH_COLUMN (column, from) {
        const size_t size = column->size;
        unsigned char *value = column_row(column, old_row);
        const unsigned char *filler = column_row(column, last);
        if (column->id != id) {
            value_copy(world->index.columns[column->id][destination] + (size_t)row * size, value, size);
        }
        value_copy(value, filler, size);
    }
    record->table = destination;
    record->row = row;
}

void ecs_add_id(EcsWorld *world, Entity entity, EcsId id, const void *value)
{
    if (!ecs_alive(world, entity)) {
        return;
    }
    const EcsRecord *record = record_of(world, entity);
    const size_t size = world->components[id].size;
    if ((world->index.masks[record->table] & ECS_BIT(id)) == 0) {
        toggle(world, entity, id);
        if (size > 0 && value == NULL) {
            zero_last_row(value_at(world, *record, id), size);
        }
    } else if (value != NULL) {
        release_values(world, *record, ECS_BIT(id));
    }
    if (size > 0 && value != NULL) {
        value_copy(value_at(world, *record, id), value, size);
    }
}

void ecs_remove_id(EcsWorld *world, Entity entity, EcsId id)
{
    if ((ecs_mask(world, entity) & ECS_BIT(id)) != 0) {
        release_values(world, *record_of(world, entity), ECS_BIT(id));
        toggle(world, entity, id);
    }
}
