/* Gaining or losing a component moves a row to the neighbouring table: one row at a time, or a whole table's
 * with one copy for each column.
 *
 * Changes come in runs of one kind, so the world keeps the latest edge between two tables laid out. A move
 * along it looks nothing up, and can start before the move before it has finished. */
#include "table.h"

void *ecs_get_id(const EcsWorld *world, Entity entity, EcsId id)
{
    return ecs_value(&world->index, entity, id, world->components[id].size);
}

/* The table with one component more, or one fewer. */
static uint16_t neighbour_of(EcsWorld *world, uint16_t table, EcsId id)
{
    if (world->tables.items[table].neighbours[id] == ECS_NOWHERE) {
        const uint16_t found = table_find(world, world->index.masks[table] ^ ECS_BIT(id));
        world->tables.items[table].neighbours[id] = found;
    }
    table_list(world, world->tables.items[table].neighbours[id]);
    return world->tables.items[table].neighbours[id];
}

/* Leaves room for a row at the far end. */
static void lay_edge(EcsWorld *world, uint16_t source, EcsId id)
{
    const uint16_t destination = neighbour_of(world, source, id);
    table_reserve(world, &world->tables.items[destination], 1);
    Edge *edge = &world->edge;
    edge->id = id;
    edge->source = source;
    edge->destination = destination;
    edge->from = &world->tables.items[source];
    edge->to = &world->tables.items[destination];
    edge->shared_count = 0;
    FOR_EACH_COLUMN (column, edge->from) {
        if (column->id != id) {
            edge->shared[edge->shared_count++] =
                (ColumnPair){column->values, world->index.columns[column->id][destination], column->size};
        }
    }
}

/* Moves a live entity so that it gains or loses a component, whose own column is left to the caller. */
static inline __attribute__((always_inline)) void toggle(EcsWorld *world, Entity entity, EcsId id)
{
    EcsRecord *record = record_of(world, entity);
    const Edge *edge = &world->edge;
    if (edge->source != record->table || edge->id != id || edge->to->count == edge->to->capacity) {
        lay_edge(world, record->table, id);
    }
    const int old_row = record->row;
    const int row = edge->to->count++;
    edge->to->entities[row] = entity;
    const int last = table_shorten(world, edge->from, old_row);
    record->table = edge->destination;
    record->row = row;
    for (const ColumnPair *pair = edge->shared, *end = pair + edge->shared_count; pair != end; pair++) {
        const size_t size = pair->size;
        unsigned char *gap = pair->from + (size_t)old_row * size;
        memmove(pair->to + (size_t)row * size, gap, size);
        memmove(gap, pair->from + (size_t)last * size, size);
    }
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
            memset(value_at(world, *record, id), 0, size);
        }
    } else if (value != NULL) {
        release_values(world, *record, ECS_BIT(id));
    }
    if (size > 0 && value != NULL) {
        memmove(value_at(world, *record, id), value, size);
    }
}

void ecs_remove_id(EcsWorld *world, Entity entity, EcsId id)
{
    if ((ecs_mask(world, entity) & ECS_BIT(id)) == 0) {
        return;
    }
    const EcsRecord old = *record_of(world, entity);
    const size_t size = world->components[id].size;
    release_values(world, old, ECS_BIT(id));
    toggle(world, entity, id);
    if (size > 0) {
        const EcsRecord last = {.row = world->edge.from->count, .table = old.table};
        memmove(value_at(world, old, id), value_at(world, last, id), size);
    }
}

/* Moves every row of a table. The values that they gain are zeroed. */
static void toggle_table(EcsWorld *world, uint16_t source, EcsId id)
{
    const uint16_t destination = neighbour_of(world, source, id);
    Table *from = &world->tables.items[source];
    Table *to = &world->tables.items[destination];
    const int rows = from->count;
    const int first = table_extend(world, to, rows);
    for (int row = 0; row < rows; row++) {
        const Entity entity = to->entities[first + row] = from->entities[row];
        release_values(world, *record_of(world, entity), ECS_BIT(id));
        *record_of(world, entity) = record_for(entity, destination, first + row);
    }
    FOR_EACH_COLUMN (column, to) {
        const size_t size = (size_t)rows * column->size;
        if (column->id == id) {
            memset(column_row(column, first), 0, size);
        } else {
            memcpy(column_row(column, first), world->index.columns[column->id][source], size);
        }
    }
    from->count = from->zeroed_end = 0;
}

/* One of the masks holds the component, so no row is met twice. */
static void toggle_tables(EcsWorld *world, EcsMask with, EcsMask without, EcsId id)
{
    for (int i = 0; i < world->listed.count; i++) {
        const TableKey key = world->listed.items[i];
        if (mask_matches(key.mask, with, without) && world->tables.items[key.table].count > 0) {
            toggle_table(world, key.table, id);
        }
    }
}

void ecs_add_to_all_id(EcsWorld *world, EcsMask with, EcsMask without, EcsId id)
{
    toggle_tables(world, with, without | ECS_BIT(id), id);
}

void ecs_remove_from_all_id(EcsWorld *world, EcsId id)
{
    toggle_tables(world, ECS_BIT(id), ECS_NONE, id);
}
