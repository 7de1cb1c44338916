/* Making a world, and freeing it. */
#include "world.h"

#include "table.h"

#include <assert.h>

EcsWorld *ecs_create(const EcsComponent *components, int count)
{
    assert(count <= ECS_MAX_COMPONENTS);
    EcsWorld *world = NEW(EcsWorld, 1);
    world->component_count = count;
    for (EcsId id = 0; id < count; id++) {
        world->components[id] = components[id];
        if (components[id].size > 0) {
            world->with_data |= ECS_BIT(id);
            world->with_release |= components[id].release != NULL ? ECS_BIT(id) : ECS_NONE;
        }
    }
    array_push(&world->index.records, (EcsRecord){.table = ECS_NOWHERE});
    tables_create(world);
    return world;
}

void ecs_free(EcsWorld *world)
{
    if (world != NULL) {
        changes_free(world);
        tables_free(world);
        array_free(&world->index.records);
        array_free(&world->spares);
        free(world);
    }
}
