/* Both stores are timed warm: each has held this many entities before, so neither waits for new memory. */
#include "ecs_cases.h"

#include "underfoot/base/rng.h"
#include "underfoot/ecs/ecs.h"

enum {
    ECS_ID_Position,
    ECS_ID_Footprint,
    ECS_ID_Health,
    ECS_ID_WantsToMove,
    FIRST_TAG,
    COMPONENT_COUNT = FIRST_TAG + FRAGMENT_TAGS,
};

enum {
    VISITS_PER_RUN = 1000000
};

typedef struct Ours {
    EcsJob job;
    EcsWorld *world;
    Entity *entities;
    uint64_t total;
} Ours;

static void create(void *state)
{
    const Ours *ours = state;
    EcsWorld *world = ours->world;
    for (int i = 0; i < ours->job.count; i++) {
        const Entity entity = ecs_spawn(world, WITH(Position, Footprint, Health));
        *ecs_get(world, entity, Position) = (Position){(uint32_t)i, 0};
        *ecs_get(world, entity, Footprint) = (Footprint){.width = 1, .height = 2};
        *ecs_get(world, entity, Health) = (Health){3, 3};
        ours->entities[i] = entity;
    }
}

static void create_bulk(void *state)
{
    const Ours *ours = state;
    ecs_spawn_many(ours->world, WITH(Position, Footprint, Health), ours->job.count, ours->entities);
}

static void destroy(void *state)
{
    const Ours *ours = state;
    for (int i = 0; i < ours->job.count; i++) {
        ecs_destroy(ours->world, ours->entities[i]);
    }
}

/* Last first, so that slots are handed out again in their first order. */
static void empty(void *state)
{
    const Ours *ours = state;
    for (int i = ours->job.count - 1; i >= 0; i--) {
        ecs_destroy(ours->world, ours->entities[i]);
    }
}

static void fill_and_shuffle(void *state)
{
    Ours *ours = state;
    create(ours);
    Entity *shuffled = NEW(Entity, ours->job.count);
    for (int i = 0; i < ours->job.count; i++) {
        shuffled[i] = ours->entities[ours->job.shuffled[i]];
    }
    free(ours->entities);
    ours->entities = shuffled;
}

static void fill_and_fragment(void *state)
{
    Ours *ours = state;
    create(ours);
    for (int i = 0; i < ours->job.count; i++) {
        for (int tag = 0; tag < FRAGMENT_TAGS; tag++) {
            if ((i >> tag & 1) != 0) {
                ecs_add_id(ours->world, ours->entities[i], FIRST_TAG + tag, NULL);
            }
        }
    }
}

static void iterate(void *state)
{
    const Ours *ours = state;
    for (int pass = 0; pass < ours->job.passes; pass++) {
        for (EcsQuery q = ecs_query(ours->world, WITH(Position, Footprint), ECS_NONE); ecs_next(&q);) {
            Position *position = ecs_column(&q, Position);
            const Footprint *footprint = ecs_column(&q, Footprint);
            for (int i = 0, count = q.count; i < count; i++) {
                position[i] =
                    (Position){position[i].x + footprint[i].width, position[i].y + footprint[i].height};
            }
        }
    }
}

static void get(void *state)
{
    Ours *ours = state;
    uint64_t total = 0;
    for (int pass = 0; pass < ours->job.passes; pass++) {
        for (int i = 0; i < ours->job.count; i++) {
            const Position *position = ecs_get(ours->world, ours->entities[i], Position);
            total += position != NULL ? position->x : 0;
        }
    }
    ours->total = total;
}

static void add_remove(void *state)
{
    const Ours *ours = state;
    for (int i = 0; i < ours->job.count; i++) {
        ecs_set(ours->world, ours->entities[i], WantsToMove, .count = 1);
    }
    for (int i = 0; i < ours->job.count; i++) {
        ecs_remove(ours->world, ours->entities[i], WantsToMove);
    }
}

typedef struct Recipe {
    void (*set_up)(void *state); /* once */
    void (*prepare)(void *state);
    void (*run)(void *state);
    bool repeats;
} Recipe;

static const Recipe RECIPES[] = {
    [JOB_CREATE] = {NULL, empty, create, false},
    [JOB_CREATE_BULK] = {NULL, empty, create_bulk, false},
    [JOB_DESTROY] = {NULL, fill_and_shuffle, destroy, false},
    [JOB_ITERATE] = {create, NULL, iterate, true},
    [JOB_ITERATE_FRAGMENTED] = {fill_and_fragment, NULL, iterate, true},
    [JOB_GET] = {fill_and_shuffle, NULL, get, true},
    [JOB_ADD_REMOVE] = {create, NULL, add_remove, false},
};

/* What entity `i` must hold after one run. */
static Position expected_position(EcsJob job, int i)
{
    const uint32_t passes = RECIPES[job.kind].run == iterate ? (uint32_t)job.passes : 0;
    const int first_x = job.kind == JOB_GET ? job.shuffled[i] : i;
    return job.kind == JOB_CREATE_BULK ? (Position){0, 0}
                                       : (Position){(uint32_t)first_x + passes, 2 * passes};
}

static bool first_run_is_right(Ours *ours, Recipe recipe)
{
    (recipe.set_up != NULL ? recipe.set_up : recipe.prepare)(ours);
    recipe.run(ours);
    const EcsJob job = ours->job;
    const uint64_t total = (uint64_t)job.count * (uint64_t)(job.count - 1) / 2 * (uint64_t)job.passes;
    bool right = job.kind != JOB_GET || ours->total == total;
    for (int i = 0; i < job.count; i++) {
        const Position *position = ecs_get(ours->world, ours->entities[i], Position);
        const Position expected = expected_position(job, i);
        right &= position == NULL
                     ? job.kind == JOB_DESTROY
                     : job.kind != JOB_DESTROY && position->x == expected.x && position->y == expected.y;
        right &= !ecs_has(ours->world, ours->entities[i], WantsToMove);
    }
    return right;
}

static int *shuffled_numbers(int count)
{
    Rng rng = rng_stream(1, "shuffle", count);
    int *numbers = NEW(int, count);
    for (int i = 0; i < count; i++) {
        const int other = rng_below(&rng, i + 1);
        numbers[i] = numbers[other];
        numbers[other] = i;
    }
    return numbers;
}

static void bench_size(Bench *bench, JobKind kind, int count)
{
    static const EcsComponent COMPONENTS[COMPONENT_COUNT] = {{.size = sizeof(Position)},
                                                             {.size = sizeof(Footprint)},
                                                             {.size = sizeof(Health)},
                                                             {.size = sizeof(WantsToMove)}};
    const Recipe recipe = RECIPES[kind];
    int *shuffled = shuffled_numbers(count);
    const EcsJob job = {kind, count, recipe.repeats ? VISITS_PER_RUN / count : 1, shuffled};
    Ours ours = {job, ecs_create(COMPONENTS, COMPONENT_COUNT), NEW(Entity, count), 0};
    if (bench_check(bench, first_run_is_right(&ours, recipe))) {
        bench_compare(bench, (Workload){.size = count}, (Side){&ours, recipe.prepare, recipe.run, NULL},
                      IF_ENTT(entt_side(&job)), count * job.passes);
    }
    ecs_free(ours.world);
    free(ours.entities);
    free(shuffled);
}

void bench_ecs(Bench *bench, int job_kind)
{
    static const int SIZES[] = {4096, 100000, 1000000};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        bench_size(bench, (JobKind)job_kind, SIZES[i]);
    }
}
