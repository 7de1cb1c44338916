#include "underfoot/base/yaml_batch.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct Batch {
    const Paths *paths;
    const YamlNode **roots;
    atomic_int next;
    Arena helped; /* what the second thread made */
} Batch;

static void load_until_done(Batch *batch, Arena *arena)
{
    for (int i = batch->next++; i < batch->paths->count; i = batch->next++) {
        batch->roots[i] = yaml_load(batch->paths->items[i], arena, NULL);
    }
}

static void *help(void *context)
{
    Batch *batch = context;
    load_until_done(batch, &batch->helped);
    return NULL;
}

const YamlNode **yaml_load_batch(const Paths *paths, Arena *arena)
{
    Batch batch = {paths, .roots = NEW(const YamlNode *, paths->count)};
    pthread_t helper;
    const bool is_helped = pthread_create(&helper, NULL, help, &batch) == 0;
    load_until_done(&batch, arena);
    if (is_helped) {
        pthread_join(helper, NULL);
    }
    arena_absorb(arena, &batch.helped);
    return batch.roots;
}
