#include "support/test.h"

#include "underfoot/base/arena.h"
#include "underfoot/base/rng.h"

#include <string.h>

TEST(what_is_taken_is_aligned_zeroed_and_apart_whatever_its_size)
{
    enum {
        COUNT = 200
    };
    unsigned char *places[COUNT];
    int sizes[COUNT];
    Arena arena = {0};
    Rng rng = rng_stream(1, "sizes", 0);
    for (int i = 0; i < COUNT; i++) {
        sizes[i] = rng_below(&rng, i % 4 == 0 ? 50000 : 3000);
        places[i] = arena_alloc(&arena, (size_t)sizes[i]);
        assert_int_equal((uintptr_t)places[i] % _Alignof(max_align_t), 0);
        for (int at = 0; at < sizes[i]; at++) {
            assert_int_equal(places[i][at], 0);
        }
        memset(places[i], i + 1, (size_t)sizes[i]);
        assert_string_equal(arena_text(&arena, "odd length", 3), "odd");
    }
    for (int i = 0; i < COUNT; i++) {
        for (int at = 0; at < sizes[i]; at++) {
            assert_int_equal(places[i][at], i + 1);
        }
    }
    arena_free(&arena);
}

TEST(a_large_thing_does_not_waste_the_room_that_small_ones_share)
{
    Arena arena = {0};
    const char *first = arena_text(&arena, "a", 1);
    arena_alloc(&arena, 100000);
    assert_ptr_equal(arena_text(&arena, "b", 1), first + 2);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_taken_is_aligned_zeroed_and_apart_whatever_its_size),
        cmocka_unit_test(a_large_thing_does_not_waste_the_room_that_small_ones_share),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
