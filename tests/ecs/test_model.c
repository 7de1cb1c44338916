/* Random changes, made both to a world and to a plain array of structs, must leave the two the same. */
#include "support/test.h"

#include "underfoot/base/rng.h"
#include "underfoot/ecs/ecs.h"

#include <string.h>

enum {
    COMPONENTS = 10,
    LARGEST = 700,
    FIRST_OWNER = 8, /* from here on, a value starts with a token that its release hook counts */
    ROUNDS = 4000,
};

/* Each value is filled from one token. Token 0 is all zeros. */
typedef struct Thing {
    Entity entity;
    bool alive;
    EcsMask mask;
    int tokens[COMPONENTS];
} Thing;

typedef enum Verb {
    SPAWN,
    DESTROY,
    ADD,
    REMOVE,
} Verb;

typedef struct Step {
    Verb verb;
    int thing;
    EcsId id;
    int token;
    EcsMask mask;
} Step;

typedef struct Trial {
    Rng rng;
    EcsWorld *world;
    ARRAY(Thing) things;
    ARRAY(Step) deferred;
    int tokens;
    int releases[ROUNDS + 1];
    int expected_releases[ROUNDS + 1];
} Trial;

static void count_release(void *value)
{
    int *counter = NULL;
    memcpy(&counter, value, sizeof counter);
    if (counter != NULL) {
        ++*counter;
    }
}

static const EcsComponent KINDS[COMPONENTS] = {{0},
                                               {0},
                                               {.size = 1},
                                               {.size = 4},
                                               {.size = 8},
                                               {.size = 12},
                                               {.size = 20},
                                               {.size = 40},
                                               {.size = 16, .release = count_release},
                                               {.size = LARGEST, .release = count_release}};

static void fill(Trial *trial, unsigned char *value, EcsId id, int token)
{
    for (size_t i = 0; i < KINDS[id].size; i++) {
        value[i] = (unsigned char)((size_t)token * (i + 1));
    }
    if (id >= FIRST_OWNER && token != 0) {
        const int *counter = &trial->releases[token];
        memcpy(value, &counter, sizeof counter);
    }
}

static void expect_release(Trial *trial, EcsId id, int token)
{
    trial->expected_releases[token] += id >= FIRST_OWNER && token != 0;
}

static void model_store(Trial *trial, Thing *thing, EcsId id, int token)
{
    expect_release(trial, id, thing->tokens[id]);
    thing->tokens[id] = token;
}

static void model_apply(Trial *trial, Step step)
{
    Thing *thing = &trial->things.items[step.thing];
    if (step.verb == SPAWN) {
        *thing = (Thing){.entity = thing->entity, .alive = true, .mask = step.mask};
    } else if (!thing->alive) {
        expect_release(trial, step.id, step.token);
    } else if (step.verb == DESTROY) {
        for (EcsId id = 0; id < COMPONENTS; id++) {
            model_store(trial, thing, id, 0);
        }
        *thing = (Thing){.entity = thing->entity};
    } else if (step.verb == REMOVE) {
        thing->mask &= ~ECS_BIT(step.id);
        model_store(trial, thing, step.id, 0);
    } else {
        thing->mask |= ECS_BIT(step.id);
        if (step.token != 0) {
            model_store(trial, thing, step.id, step.token);
        }
    }
}

static void world_apply(Trial *trial, Step step, bool deferred)
{
    Entity *entity = &trial->things.items[step.thing].entity;
    unsigned char value[LARGEST];
    fill(trial, value, step.id, step.token);
    switch (step.verb) {
    case SPAWN:
        *entity = (deferred ? ecs_defer_spawn : ecs_spawn)(trial->world, step.mask);
        break;
    case DESTROY:
        (deferred ? ecs_defer_destroy : ecs_destroy)(trial->world, *entity);
        break;
    case ADD:
        (deferred ? ecs_defer_add_id : ecs_add_id)(trial->world, *entity, step.id, step.token ? value : NULL);
        break;
    case REMOVE:
        (deferred ? ecs_defer_remove_id : ecs_remove_id)(trial->world, *entity, step.id);
        break;
    }
}

/* Few enough different sets that tables hold many rows. */
static EcsMask sparse_mask(Rng *rng)
{
    const EcsMask first = ECS_BIT(rng_below(rng, COMPONENTS + 4));
    return (first | ECS_BIT(rng_below(rng, COMPONENTS + 4))) % ECS_BIT(COMPONENTS);
}

static Step random_step(Trial *trial, EcsMask in_use)
{
    static const Verb VERBS[] = {SPAWN, SPAWN, DESTROY, ADD, ADD, ADD, ADD, REMOVE, REMOVE};
    Step step = {.verb = VERBS[rng_below(&trial->rng, COUNT_OF(VERBS))]};
    if (step.verb == SPAWN) {
        array_push(&trial->things, (Thing){0});
        step.thing = trial->things.count - 1;
        step.mask = rng_next(&trial->rng) & in_use;
        return step;
    }
    const int among = int_min(trial->things.count, rng_percent(&trial->rng, 50) ? 4 : ROUNDS);
    step.thing = trial->things.count - 1 - rng_below(&trial->rng, among);
    do {
        step.id = rng_below(&trial->rng, COMPONENTS);
    } while ((in_use & ECS_BIT(step.id)) == 0);
    step.token = step.verb == ADD && rng_percent(&trial->rng, 70) ? ++trial->tokens : 0;
    return step;
}

static void assert_thing(Trial *trial, const Thing *thing)
{
    assert_int_equal(ecs_alive(trial->world, thing->entity), thing->alive);
    assert_int_equal(ecs_mask(trial->world, thing->entity), thing->mask);
    for (EcsId id = 0; id < COMPONENTS; id++) {
        const void *stored = ecs_get_id(trial->world, thing->entity, id);
        assert_int_equal(stored != NULL, (thing->mask & ECS_BIT(id)) != 0 && KINDS[id].size > 0);
        if (stored != NULL) {
            unsigned char value[LARGEST];
            fill(trial, value, id, thing->tokens[id]);
            assert_memory_equal(stored, value, KINDS[id].size);
        }
    }
}

static bool matches(const Thing *thing, EcsMask with, EcsMask without)
{
    return thing->alive && (thing->mask & with) == with && (thing->mask & without) == 0;
}

static void assert_query(const Trial *trial, EcsMask with, EcsMask without)
{
    Entity missing = 0;
    FOR_EACH (const Thing, thing, &trial->things) {
        missing += matches(thing, with, without) ? thing->entity * thing->entity : 0;
    }
    for (EcsQuery q = ecs_query(trial->world, with, without); ecs_next(&q);) {
        assert_true(q.count > 0);
        for (int i = 0; i < q.count; i++) {
            missing -= q.entities[i] * q.entities[i];
            for (EcsId id = 0; id < COMPONENTS; id++) {
                const char *column = ecs_column_id(&q, id);
                assert_ptr_equal(column == NULL ? NULL : column + (size_t)i * KINDS[id].size,
                                 ecs_get_id(trial->world, q.entities[i], id));
            }
        }
    }
    assert_int_equal(missing, 0);
}

static void assert_same(Trial *trial)
{
    FOR_EACH (const Thing, thing, &trial->things) {
        assert_thing(trial, thing);
    }
    const EcsMask with = sparse_mask(&trial->rng);
    assert_query(trial, with, sparse_mask(&trial->rng));
    assert_memory_equal(trial->releases, trial->expected_releases, sizeof trial->releases);
}

static void flush(Trial *trial)
{
    ecs_flush(trial->world);
    FOR_EACH (const Step, step, &trial->deferred) {
        model_apply(trial, *step);
    }
    trial->deferred.count = 0;
}

static void add_or_remove_all(Trial *trial, Step step)
{
    const EcsMask with = step.verb == ADD ? sparse_mask(&trial->rng) : ECS_NONE;
    const EcsMask without = step.verb == ADD ? sparse_mask(&trial->rng) : ECS_NONE;
    if (step.verb == ADD) {
        ecs_add_to_all_id(trial->world, with, without, step.id);
    } else {
        ecs_remove_from_all_id(trial->world, step.id);
    }
    for (int i = 0; i < trial->things.count; i++) {
        if (matches(&trial->things.items[i], with, without)) {
            model_apply(trial, (Step){.verb = step.verb, .thing = i, .id = step.id});
        }
    }
}

static void play_round(Trial *trial, EcsMask in_use)
{
    const Step step = random_step(trial, in_use);
    if ((step.verb == ADD || step.verb == REMOVE) && rng_percent(&trial->rng, 2)) {
        add_or_remove_all(trial, step);
    }
    /* A value that is set at once on a dead entity stays the caller's. */
    const bool deferred = rng_percent(&trial->rng, 70);
    world_apply(trial, step, deferred);
    if (deferred) {
        array_push(&trial->deferred, step);
    } else if (step.verb == SPAWN || trial->things.items[step.thing].alive) {
        model_apply(trial, step);
    }
    if (rng_percent(&trial->rng, 5)) {
        flush(trial);
    }
}

/* Freeing a world releases what it holds, and what was still waiting for a flush. */
static void finish(Trial *trial)
{
    ecs_free(trial->world);
    FOR_EACH (const Step, step, &trial->deferred) {
        expect_release(trial, step->id, step->token);
    }
    for (int i = 0; i < trial->things.count; i++) {
        model_apply(trial, (Step){.verb = DESTROY, .thing = i});
    }
    assert_memory_equal(trial->releases, trial->expected_releases, sizeof trial->releases);
    array_free(&trial->things);
    array_free(&trial->deferred);
}

static void run_trial(int seed, EcsMask in_use)
{
    Trial trial = {.rng = rng_stream(1, "ecs", seed), .world = ecs_create(KINDS, COMPONENTS)};
    array_push(&trial.things, (Thing){.entity = NO_ENTITY});
    for (int round = 0; round < ROUNDS; round++) {
        play_round(&trial, in_use);
        if (round % 200 == 0) {
            assert_same(&trial);
        }
    }
    assert_same(&trial);
    finish(&trial);
}

TEST(matches_the_model_over_many_tables)
{
    for (int seed = 0; seed < 4; seed++) {
        run_trial(seed, ECS_BIT(COMPONENTS) - 1);
    }
}

TEST(matches_the_model_in_a_few_crowded_tables)
{
    for (EcsId id = 1; id < FIRST_OWNER; id++) {
        run_trial(id, ECS_BIT(0) | ECS_BIT(id) | ECS_BIT(FIRST_OWNER + id % 2));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matches_the_model_over_many_tables),
        cmocka_unit_test(matches_the_model_in_a_few_crowded_tables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
