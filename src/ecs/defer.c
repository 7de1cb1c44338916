/* Deferred changes wait in one list, and their values in one buffer, both kept from flush to flush.
 * The buffer owns a value until the flush hands it to an entity; one that finds no owner is released. */
#include "world.h"

#include <string.h>

static void defer(EcsWorld *world, ChangeKind kind, Entity entity, EcsMask components)
{
    array_push(&world->changes, (Change){entity, components, kind, world->values.count});
}

Entity ecs_defer_spawn(EcsWorld *world, EcsMask components)
{
    const Entity entity = entity_reserve(world);
    defer(world, CHANGE_SPAWN, entity, components);
    return entity;
}

void ecs_defer_destroy(EcsWorld *world, Entity entity)
{
    defer(world, CHANGE_DESTROY, entity, ECS_NONE);
}

void ecs_defer_add_id(EcsWorld *world, Entity entity, EcsId id, const void *value)
{
    const size_t size = value == NULL ? 0 : world->components[id].size;
    defer(world, size > 0 ? CHANGE_SET : CHANGE_ADD, entity, ECS_BIT(id));
    if (size > 0) {
        const int units = (int)((size - 1) / sizeof(max_align_t)) + 1;
        array_reserve(&world->values, world->values.count + units);
        memcpy(&world->values.items[world->values.count], value, size);
        world->values.count += units;
    }
}

void ecs_defer_remove_id(EcsWorld *world, Entity entity, EcsId id)
{
    defer(world, CHANGE_REMOVE, entity, ECS_BIT(id));
}

static void drop(EcsWorld *world, const Change *change)
{
    if (change->kind == CHANGE_SET && (change->components & world->with_release) != 0) {
        world->components[lowest_id(change->components)].release(&world->values.items[change->value]);
    }
}

static void apply(EcsWorld *world, const Change *change)
{
    switch (change->kind) {
    case CHANGE_SPAWN:
        entity_place(world, change->entity, change->components);
        break;
    case CHANGE_DESTROY:
        ecs_destroy(world, change->entity);
        break;
    case CHANGE_ADD:
        ecs_add_id(world, change->entity, lowest_id(change->components), NULL);
        break;
    case CHANGE_SET:
        ecs_add_id(world, change->entity, lowest_id(change->components), &world->values.items[change->value]);
        break;
    case CHANGE_REMOVE:
        ecs_remove_id(world, change->entity, lowest_id(change->components));
        break;
    }
}

void ecs_flush(EcsWorld *world)
{
    FOR_EACH (const Change, change, &world->changes) {
        if (change->kind == CHANGE_SPAWN || ecs_alive(world, change->entity)) {
            apply(world, change);
        } else {
            drop(world, change);
        }
    }
    world->changes.count = 0;
    world->values.count = 0;
}

void changes_free(EcsWorld *world)
{
    FOR_EACH (const Change, change, &world->changes) {
        drop(world, change);
    }
    array_free(&world->changes);
    array_free(&world->values);
}
