#include "support/test.h"

#include "underfoot/base/file.h"
#include "underfoot/base/text.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

TEST(a_write_replaces_the_whole_file_and_leaves_nothing_else)
{
    char *folder = scratch_folder("file é灯");
    char *path = path_join(folder, "%s.txt");
    write_text_file(folder, "%s.txt", "the longer one");
    const uint64_t stamp = file_stamp(path);
    write_text_file(folder, "%s.txt", "short");
    Problems problems = {0};
    Bytes bytes;
    assert_true(file_read(path, 1, &bytes, &problems));
    assert_string_equal((const char *)bytes.data, "short");
    assert_int_not_equal(file_stamp(path), stamp);

    write_text_file(folder, ".%s.txt.123", "left by a kill");
    file_sweep(path);
    assert_true(file_exists(path) && file_remove(path, &problems) && file_remove(path, &problems));
    assert_int_equal(rmdir(folder), 0);
    free(bytes.data);
    free(path);
    free(folder);
}

TEST(failures_name_the_file_and_the_cause)
{
    char *folder = scratch_folder("file");
    char *missing = path_join(folder, "no/such");
    char *large = path_join(folder, "large");
    write_text_file(folder, "large", "");
    Problems problems = {0};
    Bytes bytes;
    assert_false(file_read(missing, 1, &bytes, &problems) || file_write(missing, "", 0, &problems));
    assert_problem(&problems, "no/such: cannot read it: No such file");
    assert_problem(&problems, "no/such: cannot write it");
    assert_false(file_read(folder, 1, &bytes, &problems) || folder_make(large, &problems));
    assert_problem(&problems, "large: cannot make it");

    assert_int_equal(truncate(large, 1 << 20), 0);
    assert_true(file_read(large, 1, &bytes, &problems) && bytes.size == 1 << 20);
    free(bytes.data);
    assert_int_equal(truncate(large, (1 << 20) + 1), 0);
    assert_false(file_read(large, 1, &bytes, &problems));
    assert_problem(&problems, "larger than the limit of 1 MiB");
    problems_free(&problems);
    free(large);
    free(missing);
    free(folder);
}

TEST(yaml_files_are_found_in_order_at_any_depth)
{
    char *folder = scratch_folder("file");
    char *inner = path_join(folder, "b/c");
    assert_true(folder_make(inner, &(Problems){0}));
    write_text_file(inner, "deep.YML", "");
    write_text_file(folder, "z.yaml", "");
    write_text_file(folder, "z.yaml~", "");
    write_text_file(folder, "._z.yaml", "");
    Paths found = {0};
    assert_true(folder_find_yaml(folder, &found, NULL));
    assert_int_equal(found.count, 2);
    assert_string_equal(path_name(found.items[0]), "deep.YML");
    paths_free(&found);
    free(inner);
    free(folder);
}

TEST(a_lock_has_one_holder_at_a_time)
{
    char *folder = scratch_folder("file");
    char *path = path_join(folder, "lock");
    Problems problems = {0};
    FileLock first = {0};
    FileLock second = {0};
    assert_int_equal(file_lock(path, &first, &problems), LOCK_HELD);
    assert_int_equal(file_lock(path, &second, &problems), LOCK_BUSY);
    file_unlock(&first);
    assert_int_equal(file_lock(path, &second, &problems), LOCK_HELD);
    /* Which NFS needs, also of a file that was there already. */
    assert_int_not_equal(fcntl(fileno(second.file), F_GETFL) & O_ACCMODE, O_RDONLY);
    assert_int_equal(file_lock(folder, &first, &problems), LOCK_FAILED);
    assert_int_equal(problems.count, 1);
    file_unlock(&second);
    problems_free(&problems);
    free(path);
    free(folder);
}

static void link_in(const char *folder, const char *name, const char *target)
{
    char *path = path_join(folder, name);
    assert_int_equal(symlink(target, path), 0);
    free(path);
}

TEST(a_loop_of_links_is_refused_by_name)
{
    static const char *const TARGETS[] = {".", "..", "/"};
    for (int i = 0; i < COUNT_OF(TARGETS); i++) {
        char *folder = scratch_folder("file_loop");
        link_in(folder, "one", TARGETS[i]);
        link_in(folder, "two", TARGETS[i]);
        Paths found = {0};
        Problems problems = {0};
        assert_false(folder_find_yaml(folder, &found, &problems));
        assert_problem(&problems, "file_loop/one: this link leads back");
        assert_int_equal(problems.count, 1);
        problems_free(&problems);
        free(folder);
    }
}

TEST(a_folder_that_many_links_lead_to_is_read_once)
{
    enum {
        LEVELS = 30 /* with two links to each, so a thousand million ways down */
    };
    char *folder = scratch_folder("file_links");
    for (int level = 0; level < LEVELS; level++) {
        char *inner = text_format("%s/%02d", folder, level);
        char *next = text_format("../%02d", level + 1);
        assert_true(folder_make(inner, NULL));
        write_text_file(inner, "mod.yaml", "");
        link_in(inner, "one", next);
        link_in(inner, "two", next);
        free(next);
        free(inner);
    }
    Paths found = {0};
    Problems problems = {0};
    assert_true(folder_find_yaml(folder, &found, &problems));
    assert_int_equal(found.count, LEVELS);
    assert_warning(&problems, "one: warning: cannot read it, so it is left out");
    problems_free(&problems);
    paths_free(&found);
    free(folder);
}

static void walk_past_a_shut_folder_and_a_pipe(void)
{
    assert_true(mkdir("shut", 0) == 0 && mkfifo("pipe.yaml", S_IRWXU) == 0);
    write_text_file(".", "z.yaml", "");
    Paths found = {0};
    Problems problems = {0};
    assert_true(folder_find_yaml(".", &found, &problems));
    assert_int_equal(found.count, 1);
    assert_warning(&problems, "shut: warning: cannot read this folder, so it is left out: Permission denied");
    assert_warning(&problems, "pipe.yaml: warning: it is not a plain file");
    problems_free(&problems);
    paths_free(&found);
}

TEST(what_cannot_be_read_is_left_out_with_a_warning)
{
    char *folder = scratch_folder("file_shut");
    as_plain_user(folder, walk_past_a_shut_folder_and_a_pipe);
    free(folder);
}

TEST(a_write_goes_through_links_and_leaves_them)
{
    char *folder = scratch_folder("file_link");
    char *link = path_join(folder, "settings.yaml");
    char *target = path_join(folder, "kept.yaml");
    link_in(folder, "settings.yaml", "between");
    link_in(folder, "between", target);
    /* The first write finds no target yet. */
    static const char *const TEXTS[] = {"first", "second"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        write_text_file(folder, "settings.yaml", TEXTS[i]);
        struct stat info;
        assert_true(lstat(link, &info) == 0 && S_ISLNK(info.st_mode));
        Bytes bytes;
        assert_true(file_read(target, 1, &bytes, NULL));
        assert_string_equal((const char *)bytes.data, TEXTS[i]);
        free(bytes.data);
    }
    free(target);
    free(link);
    free(folder);
}

static void lock_and_make_where_nothing_may_be_written(void)
{
    write_text_file(".", "lock", "");
    assert_true(chmod("lock", S_IRUSR) == 0 && chmod(".", S_IRUSR | S_IXUSR) == 0);
    FileLock first = {0};
    FileLock second = {0};
    Problems problems = {0};
    assert_int_equal(file_lock("lock", &first, &problems), LOCK_HELD);
    assert_int_equal(file_lock("lock", &second, &problems), LOCK_BUSY);
    assert_false(folder_make("inner", &problems));
    assert_problem(&problems, "inner: cannot make it: Permission denied");
    problems_free(&problems);
    file_unlock(&first);
}

TEST(a_read_only_folder_can_be_locked_and_is_named_as_the_cause)
{
    char *folder = scratch_folder("file_read_only");
    as_plain_user(folder, lock_and_make_where_nothing_may_be_written);
    free(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_write_replaces_the_whole_file_and_leaves_nothing_else),
        cmocka_unit_test(failures_name_the_file_and_the_cause),
        cmocka_unit_test(yaml_files_are_found_in_order_at_any_depth),
        cmocka_unit_test(a_lock_has_one_holder_at_a_time),
        cmocka_unit_test(a_loop_of_links_is_refused_by_name),
        cmocka_unit_test(a_folder_that_many_links_lead_to_is_read_once),
        cmocka_unit_test(what_cannot_be_read_is_left_out_with_a_warning),
        cmocka_unit_test(a_write_goes_through_links_and_leaves_them),
        cmocka_unit_test(a_read_only_folder_can_be_locked_and_is_named_as_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
