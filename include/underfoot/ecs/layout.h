/* Private: how a world is laid out, shown only so that lookups can be inlined. Use ecs.h. */
#ifndef UNDERFOOT_ECS_LAYOUT_H
#define UNDERFOOT_ECS_LAYOUT_H

#include "underfoot/base/array.h"
#include "underfoot/ecs/mask.h"

#include <stddef.h>
#include <stdint.h>

enum {
    ECS_NOWHERE = 0 /* the table of slots that hold no live entity; it has no components and no rows */
};

/* Where a slot's entity is. A handle has the slot in its low half, and the generation above. */
typedef struct EcsRecord {
    int row; /* in a free slot, the next free one */
    uint16_t table;
    uint16_t generation;
} EcsRecord;

typedef struct EcsTable {
    EcsMask mask;
    EcsMask stored; /* the components that have a column */
    int count;
    int capacity;
    uint64_t *entities;
    unsigned char *columns[ECS_MAX_COMPONENTS];
    uint16_t neighbours[ECS_MAX_COMPONENTS]; /* the table that differs by each component, once known */
} EcsTable;

/* The first member of EcsWorld. */
typedef struct EcsIndex {
    ARRAY(EcsRecord) records;
    ARRAY(EcsTable) tables;
} EcsIndex;

typedef struct EcsWorld EcsWorld;

static inline const EcsIndex *ecs_index(const EcsWorld *world)
{
    return (const EcsIndex *)world;
}

static inline EcsRecord ecs_locate(const EcsIndex *index, uint64_t entity)
{
    const uint32_t slot = (uint32_t)entity;
    if (slot >= (uint32_t)index->records.count || index->records.items[slot].generation != entity >> 32) {
        return (EcsRecord){.table = ECS_NOWHERE};
    }
    return index->records.items[slot];
}

static inline void *ecs_value(const EcsIndex *index, uint64_t entity, EcsId id, size_t size)
{
    const EcsRecord record = ecs_locate(index, entity);
    unsigned char *column = index->tables.items[record.table].columns[id];
    return column == NULL ? NULL : column + (size_t)record.row * size;
}

#endif
