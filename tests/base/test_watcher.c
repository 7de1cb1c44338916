#include "support/test.h"

#include "underfoot/base/watcher.h"

#include <stdatomic.h>
#include <time.h>

enum {
    PATIENCE_MS = 20000,
    QUIET_MS = 30,
};

typedef struct Post {
    char *folder;
    char *path; /* within it */
    Watcher *watcher;
    atomic_int notices;
} Post;

static void count_notice(void *context)
{
    ((Post *)context)->notices++;
}

static void post_open(Post *post, const char *scratch, const char *name)
{
#if !defined(__linux__) && !defined(_WIN32)
    skip();
#endif
    post->folder = scratch_folder(scratch);
    post->path = path_join(post->folder, name);
    post->watcher = watcher_create(count_notice, post);
}

static void post_close(Post *post)
{
    watcher_free(post->watcher);
    free(post->path);
    free(post->folder);
}

static bool is_told_within(Post *post, int milliseconds)
{
    for (int waited = 0; post->notices == 0 && waited < milliseconds; waited++) {
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    return atomic_exchange(&post->notices, 0) > 0;
}

/* Lets the notices of earlier changes go by, so that none is taken for the next. */
static void arm(Post *post)
{
    do {
        watcher_arm(post->watcher, (const char *[]){post->path}, 1);
    } while (is_told_within(post, QUIET_MS));
}

static void make_folder(const Post *post, const char *name)
{
    char *path = path_join(post->folder, name);
    assert_true(folder_make(path, NULL));
    free(path);
}

TEST(a_file_is_followed_however_it_is_saved)
{
    Post post = {0};
    post_open(&post, "watcher_file", "sheet é.png");
    for (int save = 0; save < 3; save++) { /* made, then renamed over */
        arm(&post);
        assert_true(file_write(post.path, "x", 1, NULL));
        assert_true(is_told_within(&post, PATIENCE_MS));
    }
    arm(&post);
    FILE *file = fopen(post.path, "ab");
    assert_true(file != NULL && fputc('y', file) == 'y' && fclose(file) == 0);
    assert_true(is_told_within(&post, PATIENCE_MS));
    arm(&post);
    assert_true(file_remove(post.path, NULL));
    assert_true(is_told_within(&post, PATIENCE_MS));
    post_close(&post);
}

TEST(a_missing_folder_is_followed_as_it_is_made_and_filled)
{
    static const char *const FOLDERS[] = {"data", "data/sets", "data/sets/mine", "data/sets/mine/sprites"};
    Post post = {0};
    post_open(&post, "watcher_folder", "data/sets");
    for (size_t i = 0; i < sizeof FOLDERS / sizeof *FOLDERS; i++) {
        arm(&post);
        make_folder(&post, FOLDERS[i]);
        assert_true(is_told_within(&post, PATIENCE_MS));
    }
    arm(&post);
    write_text_file(post.folder, "data/sets/mine/sprites/rat.svg", "<svg/>");
    assert_true(is_told_within(&post, PATIENCE_MS));
    post_close(&post);
}

TEST(reading_and_changes_elsewhere_go_untold)
{
    Post post = {0};
    post_open(&post, "watcher_quiet", "sets");
    make_folder(&post, "sets");
    write_text_file(post.folder, "sets/sheet.png", "x");
    arm(&post);
    Paths listed = folder_list(post.path);
    Bytes bytes;
    assert_true(file_read(listed.items[0], 1, &bytes, NULL));
    write_text_file(post.folder, "beside.txt", "x");
    assert_false(is_told_within(&post, QUIET_MS));
    free(bytes.data);
    paths_free(&listed);
    post_close(&post);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_followed_however_it_is_saved),
        cmocka_unit_test(a_missing_folder_is_followed_as_it_is_made_and_filled),
        cmocka_unit_test(reading_and_changes_elsewhere_go_untold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
