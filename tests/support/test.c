#include "support/test.h"

#include "underfoot/base/file.h"
#include "underfoot/base/text.h"

#include <string.h>

static void remove_tree(const char *path)
{
    Paths paths = folder_list(path);
    for (int i = 0; i < paths.count; i++) {
        remove_tree(paths.items[i]);
    }
    paths_free(&paths);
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

void assert_no_problems(const Problems *problems)
{
    problems_print(problems, stderr);
    assert_int_equal(problems->count, 0);
}
