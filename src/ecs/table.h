/* Tables and their rows. What every change runs through is inline. */
#ifndef UNDERFOOT_SRC_ECS_TABLE_H
#define UNDERFOOT_SRC_ECS_TABLE_H

#include "world.h"

#include <string.h>

/* Makes the table if there is none, which ends every pointer to a table. */
uint16_t table_find(EcsWorld *world, EcsMask mask);

void table_grow(const EcsWorld *world, EcsTable *table, int wanted);
void table_free(const EcsWorld *world, EcsTable *table);

static inline unsigned char *table_value(const EcsWorld *world, const EcsTable *table, EcsId id, int row)
{
    return table->columns[id] + (size_t)row * world->components[id].size;
}

/* Most components are a few words long, and a copy of a constant size needs no call. */
static inline void value_copy(unsigned char *to, const unsigned char *from, size_t size)
{
    if (size >= 8 && size <= 16) {
        memcpy(to, from, 8);
        memcpy(to + size - 8, from + size - 8, 8);
    } else if (size == 4) {
        memcpy(to, from, 4);
    } else {
        memcpy(to, from, size);
    }
}

static inline void value_zero(unsigned char *value, size_t size)
{
    static const unsigned char ZEROS[16] = {0};
    if (size <= sizeof ZEROS) {
        value_copy(value, ZEROS, size);
    } else {
        memset(value, 0, size);
    }
}

/* Returns the new row, whose values are not yet set. */
static inline int table_append(const EcsWorld *world, EcsTable *table, Entity entity)
{
    if (table->count == table->capacity) {
        table_grow(world, table, table->count + 1);
    }
    table->entities[table->count] = entity;
    return table->count++;
}

/* Fills the gap with the last row. */
static inline void table_remove(EcsWorld *world, EcsTable *table, int row)
{
    const int last = --table->count;
    if (row == last) {
        return;
    }
    const Entity moved = table->entities[last];
    table->entities[row] = moved;
    world->index.records.items[(uint32_t)moved].row = row;
    for (EcsMask rest = table->stored; rest != 0; rest &= rest - 1) {
        const EcsId id = lowest_id(rest);
        value_copy(table_value(world, table, id, row), table_value(world, table, id, last),
                   world->components[id].size);
    }
}

/* Calls the release hooks of those of `components` that the table has. */
static inline void table_release(const EcsWorld *world, const EcsTable *table, int row, EcsMask components)
{
    for (EcsMask rest = components & table->stored & world->with_release; rest != 0; rest &= rest - 1) {
        const EcsId id = lowest_id(rest);
        world->components[id].release(table_value(world, table, id, row));
    }
}

#endif
