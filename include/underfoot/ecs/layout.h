/* Private: how a world is laid out, shown only so that lookups can be inlined. Use ecs.h. */
#ifndef UNDERFOOT_ECS_LAYOUT_H
#define UNDERFOOT_ECS_LAYOUT_H

#include "underfoot/base/array.h"
#include "underfoot/ecs/mask.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    ECS_NOWHERE = 0 /* the table of slots that hold no live entity; it has no components and no rows */
};

/* Where a slot's entity is. A handle has the slot in its low half, and the generation above. */
typedef struct EcsRecord {
    int row;
    uint16_t table;
    uint16_t generation;
} EcsRecord;

/* The first member of EcsWorld. */
typedef struct EcsIndex {
    ARRAY(EcsRecord) records;
    EcsMask *masks;                              /* [table] */
    unsigned char **columns[ECS_MAX_COMPONENTS]; /* [component][table], or NULL where it has none */
} EcsIndex;

typedef struct EcsWorld EcsWorld;

static inline const EcsIndex *ecs_index(const EcsWorld *world)
{
    return (const EcsIndex *)world;
}

/* Whether the handle is its slot's latest. Its entity may still be ECS_NOWHERE. */
static inline bool ecs_is_current(const EcsIndex *index, uint64_t entity)
{
    return (uint32_t)entity < (uint32_t)index->records.count &&
           index->records.items[(uint32_t)entity].generation == entity >> 32;
}

static inline int ecs_table_of(const EcsIndex *index, uint64_t entity)
{
    return ecs_is_current(index, entity) ? index->records.items[(uint32_t)entity].table : ECS_NOWHERE;
}

static inline void *ecs_value(const EcsIndex *index, uint64_t entity, EcsId id, size_t size)
{
    const EcsRecord *records = index->records.items;
    unsigned char *const *columns = index->columns[id];
    if (!ecs_is_current(index, entity)) {
        return NULL;
    }
    const EcsRecord *record = &records[(uint32_t)entity];
    return columns[record->table] == NULL ? NULL : columns[record->table] + (size_t)record->row * size;
}

#endif
