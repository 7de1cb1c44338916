#include "support/test.h"

#include "underfoot/base/file.h"
#include "underfoot/base/text.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    NOBODY = 65534
};

static void remove_tree(const char *path)
{
    /* A link goes at once, and is never followed. */
    if (remove(path) == 0) {
        return;
    }
    chmod(path, S_IRWXU);
    /* Not folder_list, which leaves out the hidden files that a killed writer leaves. */
    DIR *folder = opendir(path);
    for (const struct dirent *entry; folder != NULL && (entry = readdir(folder)) != NULL;) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            char *inner = path_join(path, entry->d_name);
            remove_tree(inner);
            free(inner);
        }
    }
    if (folder != NULL) {
        closedir(folder);
    }
    remove(path);
}

char *scratch_folder(const char *name)
{
    char *path = path_join(SCRATCH_DIR, name);
    remove_tree(path);
    Problems problems = {0};
    folder_make(path, &problems);
    assert_no_problems(&problems);
    return path;
}

void write_text_file(const char *folder, const char *name, const char *text)
{
    char *path = path_join(folder, name);
    Problems problems = {0};
    file_write(path, text, strlen(text), &problems);
    assert_no_problems(&problems);
    free(path);
}

int repeats(int usual)
{
    const char *asked = getenv("UNDERFOOT_REPEATS");
    int count = usual;
    assert_true(asked == NULL || text_to_int(asked, &count));
    return count;
}

void assert_problem(const Problems *problems, const char *text)
{
    for (int i = 0; i < problems->count; i++) {
        if (strstr(problems->items[i], text) != NULL) {
            return;
        }
    }
    problems_print(problems, stderr);
    fail_msg("no problem says \"%s\"", text);
}

void assert_warning(const Problems *problems, const char *text)
{
    assert_problem(&(Problems){.items = problems->warnings.items, .count = problems->warnings.count}, text);
}

static void give_tree(const char *path, uid_t user)
{
    assert_int_equal(lchown(path, user, (gid_t)-1), 0);
    Paths paths = folder_list(path);
    for (int i = 0; i < paths.count; i++) {
        give_tree(paths.items[i], user);
    }
    paths_free(&paths);
}

void as_plain_user(const char *folder, void (*test)(void))
{
    const uid_t user = geteuid() == 0 ? NOBODY : geteuid();
    give_tree(folder, user);
    fflush(NULL);
    const pid_t child = fork();
    if (child == 0) {
        /* Otherwise a failure would go on to the next test in both processes. */
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        assert_true(chdir(folder) == 0 && setuid(user) == 0);
        test();
        _exit(EXIT_SUCCESS);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

void assert_no_problems(const Problems *problems)
{
    problems_print(problems, stderr);
    assert_int_equal(problems->count, 0);
}
