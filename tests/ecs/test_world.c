#include "support/test.h"

#include "underfoot/ecs/ecs.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct Health {
    int current;
    int max;
} Health;

typedef struct Age {
    int turns;
} Age;

enum {
    ECS_ID_Health,
    ECS_ID_Asleep,
    ECS_ID_Age = ECS_MAX_COMPONENTS - 1,
};

static EcsWorld *create_world(void)
{
    static const EcsComponent COMPONENTS[ECS_MAX_COMPONENTS] = {
        [ECS_ID_Health] = {.size = sizeof(Health)}, [ECS_ID_Age] = {.size = sizeof(Age)}};
    return ecs_create(COMPONENTS, ECS_MAX_COMPONENTS);
}

TEST(components_are_named_by_type)
{
    EcsWorld *world = create_world();
    const Entity orc = ecs_spawn(world, WITH(Asleep));
    assert_null(ecs_get(world, orc, Health));
    ecs_set(world, orc, Health, .current = 2, .max = 3);
    ecs_add(world, orc, Health);
    ecs_defer_set(world, orc, Age, 7);
    ecs_defer_remove(world, orc, Asleep);
    assert_true(ecs_has(world, orc, Asleep));
    ecs_flush(world);
    assert_int_equal(ecs_mask(world, orc), WITH(Health, Age));
    assert_memory_equal(ecs_get(world, orc, Health), (&(Health){2, 3}), sizeof(Health));
    assert_memory_equal(ecs_get(world, orc, Age), &(Age){7}, sizeof(Age));
    ecs_free(world);
}

TEST(no_handle_comes_back_to_life)
{
    EcsWorld *world = create_world();
    const Entity first = ecs_spawn(world, WITH(Health));
    ecs_destroy(world, first);
    for (int i = 0; i < UINT16_MAX + 100; i++) {
        const Entity next = ecs_spawn(world, WITH(Health));
        assert_true(ecs_alive(world, next));
        assert_false(ecs_alive(world, first));
        ecs_destroy(world, next);
        assert_false(ecs_alive(world, next));
    }
    assert_null(ecs_get(world, first, Health));
    assert_null(ecs_get(world, NO_ENTITY, Health));
    assert_null(ecs_get(world, UINT64_MAX, Health));
    ecs_free(world);
}

/* Both worlds have used slots to hand out again, with old values still in their rows. */
TEST(spawning_many_equals_spawning_each)
{
    enum {
        COUNT = 300
    };
    EcsWorld *worlds[] = {create_world(), create_world()};
    Entity entities[COUNT];
    for (int w = 0; w < 2; w++) {
        for (int i = 0; i < 90; i++) {
            entities[i] = ecs_spawn(worlds[w], WITH(Health, Age));
            ecs_set(worlds[w], entities[i], Health, 5, 5);
        }
        for (int i = 0; i < 90; i += 2) {
            ecs_destroy(worlds[w], entities[i]);
        }
    }
    ecs_spawn_many(worlds[0], WITH(Health), 0, entities);
    ecs_spawn_many(worlds[0], WITH(Health, Age), COUNT, entities);
    for (int i = 0; i < COUNT; i++) {
        assert_int_equal(entities[i], ecs_spawn(worlds[1], WITH(Health, Age)));
        assert_memory_equal(ecs_get(worlds[0], entities[i], Health), &(Health){0}, sizeof(Health));
        ecs_set(worlds[0], entities[i], Age, i);
    }
    for (int i = 0; i < COUNT; i++) {
        assert_memory_equal(ecs_get(worlds[0], entities[i], Age), &(Age){i}, sizeof(Age));
    }
    ecs_free(worlds[0]);
    ecs_free(worlds[1]);
}

TEST(tables_are_visited_in_order_of_mask)
{
    EcsWorld *world = create_world();
    const EcsMask masks[] = {ECS_NONE, WITH(Health), WITH(Health, Asleep), WITH(Age)};
    for (int i = 0; i < 4; i++) {
        ecs_spawn(world, masks[(3 * i + 2) % 4]);
    }
    EcsQuery query = ecs_query(world, ECS_NONE, ECS_NONE);
    for (int i = 0; i < 4; i++) {
        assert_true(ecs_next(&query));
        assert_int_equal(ecs_mask(world, query.entities[0]), masks[i]);
    }
    assert_false(ecs_next(&query));
    ecs_free(world);
}

TEST(moving_rows_under_a_query_is_caught)
{
#ifdef NDEBUG
    skip();
#endif
    const pid_t child = fork();
    if (child == 0) {
        close(STDERR_FILENO);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        signal(SIGABRT, SIG_DFL);
        EcsWorld *world = create_world();
        ecs_spawn(world, WITH(Health));
        for (EcsQuery q = ecs_query(world, WITH(Health), WITHOUT(Asleep)); ecs_next(&q);) {
            ecs_add(world, q.entities[0], Asleep);
        }
        _exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(components_are_named_by_type),
        cmocka_unit_test(no_handle_comes_back_to_life),
        cmocka_unit_test(spawning_many_equals_spawning_each),
        cmocka_unit_test(tables_are_visited_in_order_of_mask),
        cmocka_unit_test(moving_rows_under_a_query_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
