/* An archetype entity-component store.
 *
 * Entities with the same set of components share a table, which has one packed column for each component
 * that holds data. A tag holds none, so it has no column. Adding or removing a component moves the entity's
 * row to another table.
 *
 * The user numbers the components, naming each number ECS_ID_<Type> for the macros to find:
 *
 *     enum { ECS_ID_Position, ECS_ID_Health, ECS_ID_Asleep };
 *     const EcsComponent components[] = {{.size = sizeof(Position)}, {.size = sizeof(Health)}, {0}};
 *     EcsWorld *world = ecs_create(components, 3);
 *
 *     for (EcsQuery q = ecs_query(world, WITH(Health), WITHOUT(Asleep)); ecs_next(&q);) {
 *         const Health *health = ecs_column(&q, Health);
 *         for (int i = 0; i < q.count; i++) {
 *             if (health[i].current == 0) {
 *                 ecs_defer_destroy(world, q.entities[i]);
 *             }
 *         }
 *     }
 *     ecs_flush(world);
 *
 * Spawning, destroying, adding and removing move rows, so they end every query and every pointer to a
 * component. Their deferred forms move nothing until ecs_flush. */
#ifndef UNDERFOOT_ECS_ECS_H
#define UNDERFOOT_ECS_ECS_H

#include "underfoot/ecs/layout.h"
#include "underfoot/ecs/mask.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A slot and its generation, so a handle to a destroyed entity never finds the slot's next owner. */
typedef uint64_t Entity;
#define NO_ENTITY ((Entity)0)

typedef struct EcsComponent {
    size_t size; /* 0 for a tag */
    /* Optional. Called on a value, perhaps still all zeros, that is removed, replaced or destroyed.
     * It must leave the world alone. */
    void (*release)(void *value);
    /* Needed with `release`. Called on a value whose bytes have just been copied, to make it its own. */
    void (*copy)(void *value);
} EcsComponent;

EcsWorld *ecs_create(const EcsComponent *components, int count);
void ecs_free(EcsWorld *world);

/* Destroys every entity. Handles are then given out afresh, so none may be kept. Nothing may be deferred. */
void ecs_clear(EcsWorld *world);

/* Makes it a copy of another with the same components, handles and all. Nothing may be deferred in either. */
void ecs_assign(EcsWorld *world, const EcsWorld *source);

/* --- Entities --- */

/* A new entity with these components, all zeroed. */
Entity ecs_spawn(EcsWorld *world, EcsMask components);

/* As `count` calls of ecs_spawn, whose handles go to `entities`. */
void ecs_spawn_many(EcsWorld *world, EcsMask components, int count, Entity *entities);

/* Here and below, a handle that is stale or NO_ENTITY has no components, and changing it does nothing. */
void ecs_destroy(EcsWorld *world, Entity entity);

static inline bool ecs_alive(const EcsWorld *world, Entity entity)
{
    return ecs_table_of(ecs_index(world), entity) != ECS_NOWHERE;
}

static inline EcsMask ecs_mask(const EcsWorld *world, Entity entity)
{
    return ecs_index(world)->masks[ecs_table_of(ecs_index(world), entity)];
}

/* --- Components --- */

/* NOLINTBEGIN(bugprone-macro-parentheses): types are arguments */

/* NULL if the entity lacks it. */
#define ecs_get(world, entity, Type) \
    ((Type *)ecs_value(ecs_index(world), entity, ECS_ID_##Type, sizeof(Type)))
#define ecs_has(world, entity, Type) ((ecs_mask(world, entity) & WITH(Type)) != 0)

/* Adds or replaces a value: ecs_set(world, orc, Health, .current = 3, .max = 3). */
#define ecs_set(world, entity, Type, ...) ecs_add_id(world, entity, ECS_ID_##Type, &(Type){__VA_ARGS__})

/* Adds a tag, or a zeroed value, unless the entity has it already. */
#define ecs_add(world, entity, Type) ecs_add_id(world, entity, ECS_ID_##Type, NULL)
#define ecs_remove(world, entity, Type) ecs_remove_id(world, entity, ECS_ID_##Type)

/* The same for every entity that a query would visit, or that has it. Whole tables move, at a small part of
 * the cost of moving their rows one by one. */
#define ecs_add_to_all(world, with, without, Type) ecs_add_to_all_id(world, with, without, ECS_ID_##Type)
#define ecs_remove_from_all(world, Type) ecs_remove_from_all_id(world, ECS_ID_##Type)

void *ecs_get_id(const EcsWorld *world, Entity entity, EcsId id);

/* `value` is copied, and must not point into the world. */
void ecs_add_id(EcsWorld *world, Entity entity, EcsId id, const void *value);
void ecs_remove_id(EcsWorld *world, Entity entity, EcsId id);
void ecs_add_to_all_id(EcsWorld *world, EcsMask with, EcsMask without, EcsId id);
void ecs_remove_from_all_id(EcsWorld *world, EcsId id);

/* --- Queries --- */

/* Visits, one table at a time, the entities that have all of `with` and none of `without`.
 * A query holds nothing, so a loop may leave it early. Tables come in order of their masks, and a new row
 * goes last, so spawning entities in the order of a query rebuilds a world that is visited in that order. */
typedef struct EcsQuery {
    int count; /* at least 1: empty tables are skipped */
    const Entity *entities;

    /* The rest is private. */
    const EcsWorld *world;
    EcsMask with;
    EcsMask without;
    int next;
    int table;
    unsigned version;
} EcsQuery;

EcsQuery ecs_query(const EcsWorld *world, EcsMask with, EcsMask without);
bool ecs_next(EcsQuery *query);

/* The current table's `count` values, or NULL if it has no such column. */
#define ecs_column(query, Type) ((Type *)ecs_column_id(query, ECS_ID_##Type))
void *ecs_column_id(const EcsQuery *query, EcsId id);

/* --- Deferred changes, which ecs_flush applies in the order they were asked for --- */

#define ecs_defer_set(world, entity, Type, ...) \
    ecs_defer_add_id(world, entity, ECS_ID_##Type, &(Type){__VA_ARGS__})
#define ecs_defer_add(world, entity, Type) ecs_defer_add_id(world, entity, ECS_ID_##Type, NULL)
#define ecs_defer_remove(world, entity, Type) ecs_defer_remove_id(world, entity, ECS_ID_##Type)

/* NOLINTEND(bugprone-macro-parentheses) */

/* The handle can be stored and given deferred components at once, and is alive after the flush. */
Entity ecs_defer_spawn(EcsWorld *world, EcsMask components);
void ecs_defer_destroy(EcsWorld *world, Entity entity);
void ecs_defer_add_id(EcsWorld *world, Entity entity, EcsId id, const void *value);
void ecs_defer_remove_id(EcsWorld *world, Entity entity, EcsId id);
void ecs_flush(EcsWorld *world);

#endif
