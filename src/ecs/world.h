/* What the files of the store share. */
#ifndef UNDERFOOT_SRC_ECS_WORLD_H
#define UNDERFOOT_SRC_ECS_WORLD_H

#include "underfoot/ecs/ecs.h"

typedef struct Column {
    unsigned char *values;
    size_t size;
    EcsId id;
} Column;

typedef struct Table {
    int count;
    int capacity;
    int zeroed_end; /* the unused rows before this one hold only zeros */
    bool is_listed;
    Entity *entities;
    Column *columns;
    Column *columns_end;
    uint16_t neighbours[ECS_MAX_COMPONENTS]; /* the table that differs by each component, once known */
} Table;

typedef struct TableKey {
    EcsMask mask;
    uint16_t table;
} TableKey;

/* In order of mask. */
typedef ARRAY(TableKey) TableKeys;

/* One component's column in each of two tables. */
typedef struct ColumnPair {
    unsigned char *from;
    unsigned char *to;
    size_t size;
} ColumnPair;

/* The way from one table to its neighbour. */
typedef struct Edge {
    Table *from;
    Table *to;
    EcsId id;
    uint16_t source;
    uint16_t destination;

    /* The columns that both have. */
    int shared_count;
    ColumnPair shared[ECS_MAX_COMPONENTS];
} Edge;

typedef enum ChangeKind {
    CHANGE_SPAWN,
    CHANGE_DESTROY,
    CHANGE_ADD,
    CHANGE_SET,
    CHANGE_REMOVE,
} ChangeKind;

typedef struct Change {
    Entity entity;
    EcsMask components;
    ChangeKind kind;
    int value; /* for CHANGE_SET, where it starts in `values` */
} Change;

struct EcsWorld {
    EcsIndex index;
    ARRAY(Entity) spares; /* a stack of handles not yet given out */
    unsigned version;     /* counts the changes that end a query */

    ARRAY(Table) tables;
    TableKeys keys;
    TableKeys listed; /* those used since the world was last cleared, which queries scan */
    EcsMask listed_components;
    TableKey latest_key;
    Edge edge; /* its source is ECS_NOWHERE once tables or columns have moved in memory */

    EcsComponent components[ECS_MAX_COMPONENTS];
    int component_count;
    EcsMask with_data;
    EcsMask with_release;

    ARRAY(Change) changes;
    ARRAY(max_align_t) values;
};

static inline EcsId lowest_id(EcsMask mask)
{
    return __builtin_ctzll(mask);
}

static inline bool mask_matches(EcsMask mask, EcsMask with, EcsMask without)
{
    return ((~mask & with) | (mask & without)) == 0;
}

static inline EcsRecord *record_of(const EcsWorld *world, Entity entity)
{
    return &world->index.records.items[(uint32_t)entity];
}

static inline EcsRecord record_for(Entity entity, uint16_t table, int row)
{
    return (EcsRecord){row, table, (uint16_t)(entity >> 32)};
}

/* A handle that is not yet alive. */
Entity entity_reserve(EcsWorld *world);
void entity_place(EcsWorld *world, Entity reserved, EcsMask components);

/* Drops the changes that were never flushed. */
void changes_free(EcsWorld *world);

#endif
