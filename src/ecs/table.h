/* Tables and their rows. What every change runs through is inline. */
#ifndef UNDERFOOT_SRC_ECS_TABLE_H
#define UNDERFOOT_SRC_ECS_TABLE_H

#include "world.h"

#include <string.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): `column` is declared */
#define FOR_EACH_COLUMN(column, table) \
    for (const Column *column = (table)->columns, *end = (table)->columns_end; column != end; column++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Both add tables, and so end every pointer to one. */
void tables_create(EcsWorld *world);
uint16_t table_find(EcsWorld *world, EcsMask mask);

/* Call it before adding rows to a table that table_find did not just give. */
void table_list(EcsWorld *world, uint16_t number);

void table_grow(EcsWorld *world, Table *table, int wanted);
void table_zero(const Table *table, int first, int rows);
void tables_free(EcsWorld *world);

static inline unsigned char *column_row(const Column *column, int row)
{
    return column->values + (size_t)row * column->size;
}

static inline void table_reserve(EcsWorld *world, Table *table, int more_rows)
{
    if (table->count + more_rows > table->capacity) {
        table_grow(world, table, table->count + more_rows);
    }
}

/* Returns the first new row. Nothing in them is set. */
static inline int table_extend(EcsWorld *world, Table *table, int rows)
{
    const int first = table->count;
    table_reserve(world, table, rows);
    table->count = first + rows;
    world->version++;
    return first;
}

/* Gives `row` to the entity in the last row, and returns that row, whose values are still to be copied. */
static inline int table_shorten(EcsWorld *world, Table *table, int row)
{
    const int last = --table->count;
    const Entity moved = table->entities[last];
    table->entities[row] = moved;
    record_of(world, moved)->row = row;
    table->zeroed_end = 0;
    world->version++;
    return last;
}

static inline unsigned char *value_at(const EcsWorld *world, EcsRecord place, EcsId id)
{
    return world->index.columns[id][place.table] + (size_t)place.row * world->components[id].size;
}

/* Calls the release hooks of those of `components` that the row has. */
static inline void release_values(const EcsWorld *world, EcsRecord place, EcsMask components)
{
    components &= world->index.masks[place.table] & world->with_release;
    for (; components != 0; components &= components - 1) {
        world->components[lowest_id(components)].release(value_at(world, place, lowest_id(components)));
    }
}

#endif
