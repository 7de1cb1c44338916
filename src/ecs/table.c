/* A table holds every entity that has one exact set of components: a packed column for each, indexed
 * directly by the component's number, and a column of handles. Tables are made on first use and never
 * dropped. A list of their masks, kept in order, finds a table by bisection and gives queries an order that
 * owes nothing to history. */
#include "table.h"

#include <assert.h>
#include <stdio.h>

/* The place in `keys` where this mask is, or belongs. */
static int key_position(const EcsWorld *world, EcsMask mask)
{
    int low = 0;
    for (int high = world->keys.count; low < high;) {
        const int middle = (low + high) / 2;
        if (world->keys.items[middle].mask < mask) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void insert_table(EcsWorld *world, EcsMask mask, int position)
{
    if (world->index.tables.count > UINT16_MAX) {
        fputs("underfoot: too many different sets of components\n", stderr);
        abort();
    }
    array_reserve(&world->keys, world->keys.count + 1);
    TableKey *key = &world->keys.items[position];
    memmove(key + 1, key, (size_t)(world->keys.count++ - position) * sizeof *key);
    *key = (TableKey){mask, (uint16_t)world->index.tables.count};
    array_push(&world->index.tables, (EcsTable){.mask = mask, .stored = mask & world->with_data});
}

uint16_t table_find(EcsWorld *world, EcsMask mask)
{
    assert((mask & ~world->known) == 0);
    const int position = key_position(world, mask);
    if (position == world->keys.count || world->keys.items[position].mask != mask) {
        insert_table(world, mask, position);
    }
    return world->keys.items[position].table;
}

void table_grow(const EcsWorld *world, EcsTable *table, int wanted)
{
    table->entities = array_grow(table->entities, &table->capacity, wanted, sizeof(Entity));
    for (EcsMask rest = table->stored; rest != 0; rest &= rest - 1) {
        const EcsId id = lowest_id(rest);
        table->columns[id] =
            mem_resize(table->columns[id], (size_t)table->capacity, world->components[id].size);
    }
}

void table_free(const EcsWorld *world, EcsTable *table)
{
    for (int row = 0; row < table->count; row++) {
        table_release(world, table, row, table->mask);
    }
    for (EcsMask rest = table->stored; rest != 0; rest &= rest - 1) {
        free(table->columns[lowest_id(rest)]);
    }
    free(table->entities);
}
