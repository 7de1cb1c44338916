/* A table holds every entity that has one exact set of components: a packed column for each, and one of
 * handles. The world's index has each column again by component and table, so a lookup searches nothing.
 * Tables are made on first use and never dropped. A list of their masks, kept in order, finds a table by
 * bisection and gives queries an order that owes nothing to history. */
#include "table.h"

#include "underfoot/base/macros.h"

#include <assert.h>
#include <stdio.h>

/* A table's columns share one block, which starts with the handles. The gaps keep one row's values out of
 * one another's cache sets, where capacities that are powers of two would put them. */
enum {
    FIRST_CAPACITY = 8,
    CACHE_LINE = 64,
    COLUMN_GAP = 5 * CACHE_LINE,
};

_Static_assert(COLUMN_GAP >= CACHE_LINE, "a gap must cover the rounding");

/* The place where this mask is, or belongs. */
static int key_position(const TableKeys *keys, EcsMask mask)
{
    int low = 0;
    for (int high = keys->count; low < high;) {
        const int middle = (low + high) / 2;
        if (keys->items[middle].mask < mask) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void widen_index(EcsWorld *world)
{
    const size_t capacity = (size_t)world->tables.capacity;
    world->index.masks = mem_resize(world->index.masks, capacity, sizeof(EcsMask));
    for (EcsId id = 0; id < world->component_count; id++) {
        world->index.columns[id] = mem_resize(world->index.columns[id], capacity, sizeof(unsigned char *));
    }
}

static uint16_t add_table(EcsWorld *world, EcsMask mask)
{
    const int number = world->tables.count;
    if (number > UINT16_MAX) {
        fputs("underfoot: too many different sets of components\n", stderr);
        abort();
    }
    if (number == world->tables.capacity) {
        array_reserve(&world->tables, number + 1);
        widen_index(world);
        world->edge.source = ECS_NOWHERE;
    }
    Table table = {.columns = NEW(Column, __builtin_popcountll(mask & world->with_data))};
    table.columns_end = table.columns;
    for (EcsId id = 0; id < world->component_count; id++) {
        world->index.columns[id][number] = NULL;
        if ((mask & world->with_data & ECS_BIT(id)) != 0) {
            *table.columns_end++ = (Column){NULL, world->components[id].size, id};
        }
    }
    world->index.masks[number] = mask;
    array_push(&world->tables, table);
    return (uint16_t)number;
}

void tables_create(EcsWorld *world)
{
    add_table(world, ECS_NONE); /* ECS_NOWHERE, which has no key */
    world->latest_key = (TableKey){ECS_NONE, table_find(world, ECS_NONE)};
}

static void insert_key(TableKeys *keys, int position, TableKey key)
{
    array_reserve(keys, keys->count + 1);
    memmove(keys->items + position + 1, keys->items + position,
            (size_t)(keys->count++ - position) * sizeof key);
    keys->items[position] = key;
}

void table_list(EcsWorld *world, uint16_t number)
{
    const TableKey key = {world->index.masks[number], number};
    if (!world->tables.items[number].is_listed) {
        world->tables.items[number].is_listed = true;
        world->listed_components |= key.mask;
        insert_key(&world->listed, key_position(&world->listed, key.mask), key);
    }
}

uint16_t table_find(EcsWorld *world, EcsMask mask)
{
    assert(world->component_count == ECS_MAX_COMPONENTS || mask >> world->component_count == 0);
    const int position = key_position(&world->keys, mask);
    if (position == world->keys.count || world->keys.items[position].mask != mask) {
        insert_key(&world->keys, position, (TableKey){mask, add_table(world, mask)});
    }
    table_list(world, world->keys.items[position].table);
    return world->keys.items[position].table;
}

static size_t room_for(int rows, size_t size)
{
    return (size_t)rows * size / CACHE_LINE * CACHE_LINE + COLUMN_GAP;
}

void table_grow(EcsWorld *world, Table *table, int wanted)
{
    table->capacity = int_max(wanted, int_max(2 * table->capacity, FIRST_CAPACITY));
    size_t total = room_for(table->capacity, sizeof(Entity));
    FOR_EACH_COLUMN (column, table) {
        total += room_for(table->capacity, column->size);
    }
    Entity *block = mem_resize(NULL, total, 1);
    unsigned char *next = (unsigned char *)block + room_for(table->capacity, sizeof(Entity));
    for (Column *column = table->columns; column != table->columns_end; column++) {
        if (table->count > 0) {
            memcpy(next, column->values, (size_t)table->count * column->size);
        }
        column->values = world->index.columns[column->id][table - world->tables.items] = next;
        next += room_for(table->capacity, column->size);
    }
    if (table->count > 0) {
        memcpy(block, table->entities, (size_t)table->count * sizeof(Entity));
    }
    free(table->entities);
    table->entities = block;
    table->zeroed_end = 0;
    world->edge.source = ECS_NOWHERE;
}

void table_zero(const Table *table, int first, int rows)
{
    FOR_EACH_COLUMN (column, table) {
        memset(column_row(column, first), 0, (size_t)rows * column->size);
    }
}

void tables_free(EcsWorld *world)
{
    for (int number = 0; number < world->tables.count; number++) {
        const Table *table = &world->tables.items[number];
        for (int row = 0; row < table->count; row++) {
            release_values(world, (EcsRecord){.row = row, .table = (uint16_t)number}, ~ECS_NONE);
        }
        free(table->columns);
        free(table->entities);
    }
    for (EcsId id = 0; id < world->component_count; id++) {
        free(world->index.columns[id]);
    }
    free(world->index.masks);
    array_free(&world->tables);
    array_free(&world->keys);
    array_free(&world->listed);
}
