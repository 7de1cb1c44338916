#include "support/test.h"

#include "underfoot/base/file.h"
#include "underfoot/store/bests.h"

TEST(only_a_better_one_replaces_a_best)
{
    char *data = scratch_folder("bests");
    assert_int_equal(best_read(data, "a", NULL), 0);
    assert_true(best_write(data, "a", 5, NULL) && best_write(data, "a", 7, NULL));
    assert_int_equal(best_read(data, "a", NULL), 5);
    assert_true(best_write(data, "a", 4, NULL));
    assert_int_equal(best_read(data, "a", NULL), 4);
    assert_int_equal(bests_count(data), 1);
    free(data);
}

TEST(a_damaged_one_is_reported_and_spoils_no_other)
{
    char *data = scratch_folder("damaged_bests");
    Problems problems = {0};
    assert_true(best_write(data, "a", 5, NULL));
    write_text_file(data, "solved/b.best", "nonsense");
    assert_int_equal(best_read(data, "b", &problems), 0);
    assert_problem(&problems, "b.best");
    assert_int_equal(best_read(data, "a", NULL), 5);
    assert_true(best_write(data, "b", 9, NULL));
    assert_int_equal(best_read(data, "b", NULL), 9);
    problems_free(&problems);
    free(data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_better_one_replaces_a_best),
        cmocka_unit_test(a_damaged_one_is_reported_and_spoils_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
