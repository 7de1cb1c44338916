/* An entity is a slot with an 8-byte record: its table, its row and its generation. Destroying it raises
 * the generation and chains the slot into a free list. A slot whose generations have run out is never used
 * again, so no handle ever comes back to life. Slot 0 is never handed out, which keeps NO_ENTITY dead. */
#include "world.h"

#include "table.h"

#include <assert.h>

EcsWorld *ecs_create(const EcsComponent *components, int count)
{
    assert(count <= ECS_MAX_COMPONENTS);
    EcsWorld *world = NEW(EcsWorld, 1);
    for (EcsId id = 0; id < count; id++) {
        world->components[id] = components[id];
        world->known |= ECS_BIT(id);
        world->with_data |= components[id].size > 0 ? ECS_BIT(id) : ECS_NONE;
        world->with_release |= components[id].release != NULL ? ECS_BIT(id) : ECS_NONE;
    }
    array_push(&world->index.records, (EcsRecord){.table = ECS_NOWHERE});
    array_push(&world->index.tables, (EcsTable){0});
    world->latest_key = (TableKey){ECS_NONE, table_find(world, ECS_NONE)};
    return world;
}

void ecs_free(EcsWorld *world)
{
    if (world == NULL) {
        return;
    }
    changes_free(world);
    FOR_EACH (EcsTable, table, &world->index.tables) {
        table_free(world, table);
    }
    array_free(&world->index.tables);
    array_free(&world->index.records);
    array_free(&world->keys);
    free(world);
}

static EcsRecord *record_of(const EcsWorld *world, Entity entity)
{
    return &world->index.records.items[(uint32_t)entity];
}

Entity entity_reserve(EcsWorld *world)
{
    if (world->free_slot == 0) {
        array_push(&world->index.records, (EcsRecord){.table = ECS_NOWHERE});
        return (Entity)world->index.records.count - 1;
    }
    const int slot = world->free_slot;
    const EcsRecord record = world->index.records.items[slot];
    world->free_slot = record.row;
    return (Entity)record.generation << 32 | (Entity)slot;
}

void entity_place(EcsWorld *world, Entity reserved, EcsMask components)
{
    if (world->latest_key.mask != components) {
        world->latest_key = (TableKey){components, table_find(world, components)};
    }
    EcsTable *table = &world->index.tables.items[world->latest_key.table];
    const int row = table_append(world, table, reserved);
    record_of(world, reserved)->table = world->latest_key.table;
    record_of(world, reserved)->row = row;
    for (EcsMask rest = table->stored; rest != 0; rest &= rest - 1) {
        const EcsId id = lowest_id(rest);
        value_zero(table_value(world, table, id, row), world->components[id].size);
    }
    world->version++;
}

Entity ecs_spawn(EcsWorld *world, EcsMask components)
{
    const Entity entity = entity_reserve(world);
    entity_place(world, entity, components);
    return entity;
}

void ecs_spawn_many(EcsWorld *world, EcsMask components, int count, Entity *entities)
{
    const uint16_t number = table_find(world, components);
    EcsTable *table = &world->index.tables.items[number];
    const int first = table->count;
    if (first + count > table->capacity) {
        table_grow(world, table, first + count);
    }
    for (int i = 0; i < count; i++) {
        const Entity entity = entity_reserve(world);
        *record_of(world, entity) = (EcsRecord){first + i, number, (uint16_t)(entity >> 32)};
        entities[i] = table->entities[first + i] = entity;
    }
    for (EcsMask rest = count > 0 ? table->stored : ECS_NONE; rest != 0; rest &= rest - 1) {
        const EcsId id = lowest_id(rest);
        memset(table_value(world, table, id, first), 0, (size_t)count * world->components[id].size);
    }
    table->count += count;
    world->version++;
}

void ecs_destroy(EcsWorld *world, Entity entity)
{
    if (!ecs_alive(world, entity)) {
        return;
    }
    EcsRecord *record = record_of(world, entity);
    EcsTable *table = &world->index.tables.items[record->table];
    table_release(world, table, record->row, table->mask);
    table_remove(world, table, record->row);
    record->table = ECS_NOWHERE;
    if (record->generation < UINT16_MAX) {
        record->generation++;
        record->row = world->free_slot;
        world->free_slot = (int)(uint32_t)entity;
    }
    world->version++;
}

void *ecs_get_id(const EcsWorld *world, Entity entity, EcsId id)
{
    return ecs_value(&world->index, entity, id, world->components[id].size);
}

/* The table with one component more, or one fewer. */
static uint16_t neighbour_of(EcsWorld *world, uint16_t table, EcsId id)
{
    if (world->index.tables.items[table].neighbours[id] == ECS_NOWHERE) {
        const uint16_t found = table_find(world, world->index.tables.items[table].mask ^ ECS_BIT(id));
        world->index.tables.items[table].neighbours[id] = found;
    }
    return world->index.tables.items[table].neighbours[id];
}

/* Moves a live entity so that it gains or loses a component. A value that it gains is not yet set. */
static void toggle(EcsWorld *world, Entity entity, EcsId id)
{
    EcsRecord *record = record_of(world, entity);
    const uint16_t destination = neighbour_of(world, record->table, id);
    EcsTable *from = &world->index.tables.items[record->table];
    EcsTable *to = &world->index.tables.items[destination];
    const int old_row = record->row;
    const int row = table_append(world, to, entity);
    for (EcsMask rest = from->stored & to->stored; rest != 0; rest &= rest - 1) {
        const EcsId kept = lowest_id(rest);
        value_copy(table_value(world, to, kept, row), table_value(world, from, kept, old_row),
                   world->components[kept].size);
    }
    table_remove(world, from, old_row);
    record->table = destination;
    record->row = row;
    world->version++;
}

void ecs_add_id(EcsWorld *world, Entity entity, EcsId id, const void *value)
{
    if (!ecs_alive(world, entity)) {
        return;
    }
    const EcsRecord *record = record_of(world, entity);
    const EcsTable *table = &world->index.tables.items[record->table];
    if ((table->mask & ECS_BIT(id)) == 0) {
        toggle(world, entity, id);
    } else if (value != NULL) {
        table_release(world, table, record->row, ECS_BIT(id));
    } else {
        return;
    }
    const size_t size = world->components[id].size;
    if (size == 0) {
        return;
    }
    unsigned char *stored = table_value(world, &world->index.tables.items[record->table], id, record->row);
    if (value != NULL) {
        value_copy(stored, value, size);
    } else {
        value_zero(stored, size);
    }
}

void ecs_remove_id(EcsWorld *world, Entity entity, EcsId id)
{
    const EcsRecord record = ecs_locate(&world->index, entity);
    const EcsTable *table = &world->index.tables.items[record.table];
    if ((table->mask & ECS_BIT(id)) != 0) {
        table_release(world, table, record.row, ECS_BIT(id));
        toggle(world, entity, id);
    }
}
