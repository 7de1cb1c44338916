#include "support/test.h"

#include "underfoot/base/file.h"

static void assert_made_text(char *made, const char *expected)
{
    assert_string_equal(made, expected);
    free(made);
}

TEST(a_path_splits_at_its_last_separator)
{
    assert_string_equal(path_name("a/b/c.png"), "c.png");
    assert_string_equal(path_name("c.png"), "c.png");
    assert_made_text(path_folder("a/b/c.png"), "a/b/");
    assert_made_text(path_folder("/c.png"), "/");
    assert_made_text(path_folder("c.png"), "");
}

TEST(trimming_leaves_the_root)
{
    assert_made_text(path_trim("a/b//"), "a/b");
    assert_made_text(path_trim("//"), "/");
}

TEST(missing_folders_are_made_however_the_path_is_typed)
{
    char *scratch = scratch_folder("paths_made");
    char *path = path_join(scratch, "one//twö/./three/");
    Problems problems = {0};
    assert_true(folder_make(path, &problems));
    assert_true(folder_exists(path));
    assert_true(folder_make(path, &problems));
    assert_no_problems(&problems);
    free(path);
    free(scratch);
}

TEST(a_file_in_the_way_of_a_folder_is_named)
{
    char *scratch = scratch_folder("paths_blocked");
    write_text_file(scratch, "blocker", "");
    char *path = path_join(scratch, "blocker/inner");
    Problems problems = {0};
    assert_false(folder_make(path, &problems));
    assert_int_equal(problems.count, 1);
    assert_problem(&problems, "blocker: cannot make it");
    problems_free(&problems);
    free(path);
    free(scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_splits_at_its_last_separator),
        cmocka_unit_test(trimming_leaves_the_root),
        cmocka_unit_test(missing_folders_are_made_however_the_path_is_typed),
        cmocka_unit_test(a_file_in_the_way_of_a_folder_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
