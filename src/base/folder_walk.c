/* Finds the files of some kind under a folder. Links are followed, so the walk must notice where it has been.
 */
#include "underfoot/base/file.h"

#include "underfoot/base/hash.h"
#include "underfoot/base/platform.h"
#include "underfoot/base/text.h"

#include <errno.h>
#include <string.h>

enum {
    MOST_FOLDERS = 10000
};

typedef struct FolderWalk {
    PathTest *is_wanted;
    Paths *found;
    Problems *problems;
    ARRAY(uint64_t) visited; /* hashes of real paths */
} FolderWalk;

/* A folder that the walk is in, and those that it came through. */
typedef struct Ancestor {
    const char *real_path;
    const struct Ancestor *parent;
} Ancestor;

static bool holds_path(const char *folder, const char *path)
{
    const size_t length = strlen(folder);
    return strncmp(folder, path, length) == 0 &&
           (path[length] == '\0' || platform_is_separator(path[length]) ||
            platform_is_separator(folder[length - 1]));
}

static bool leads_back(const char *real_path, const Ancestor *ancestor)
{
    while (ancestor != NULL && !holds_path(real_path, ancestor->real_path)) {
        ancestor = ancestor->parent;
    }
    return ancestor != NULL;
}

static bool is_first_visit(FolderWalk *walk, const char *real_path)
{
    const uint64_t hash = hash_text(0, real_path);
    FOR_EACH (const uint64_t, visited, &walk->visited) {
        if (*visited == hash) {
            return false;
        }
    }
    array_push(&walk->visited, hash);
    return true;
}

static bool walk_folder(FolderWalk *walk, const char *path, const Ancestor *parent);

static bool walk_entry(FolderWalk *walk, const char *path, const Ancestor *parent)
{
    const bool is_wanted = walk->is_wanted(path);
    const PathKind kind = file_inspect(path).kind;
    if (kind == PATH_IS_FOLDER) {
        return walk_folder(walk, path, parent);
    }
    if (kind == PATH_IS_MISSING && !is_wanted) {
        problems_warn(walk->problems, path, 0, "cannot read it, so it is left out: %s", strerror(errno));
    } else if (kind == PATH_IS_OTHER && is_wanted) {
        /* Reading a pipe would wait for ever. */
        problems_warn(walk->problems, path, 0, "it is not a plain file, so it is left out");
    } else if (is_wanted) {
        char *copy = text_format("%s", path);
        array_push(walk->found, copy);
    }
    return true;
}

static bool walk_folder(FolderWalk *walk, const char *path, const Ancestor *parent)
{
    char *real_path = platform_resolve(path);
    bool goes_on = false;
    if (leads_back(real_path, parent)) {
        problems_add(walk->problems, path, 0, "this link leads back to a folder that holds it; remove it");
    } else if (walk->visited.count == MOST_FOLDERS) {
        problems_add(walk->problems, path, 0, "more than the limit of %d folders", MOST_FOLDERS);
    } else {
        Paths entries = is_first_visit(walk, real_path) ? folder_read(path, walk->problems) : (Paths){0};
        goes_on = true;
        for (int i = 0; i < entries.count && goes_on; i++) {
            goes_on = walk_entry(walk, entries.items[i], &(Ancestor){real_path, parent});
        }
        paths_free(&entries);
    }
    free(real_path);
    return goes_on;
}

bool folder_find_files(const char *path, PathTest *is_wanted, Paths *found, Problems *problems)
{
    FolderWalk walk = {.is_wanted = is_wanted, .found = found, .problems = problems};
    const bool is_whole = walk_folder(&walk, path, NULL);
    array_free(&walk.visited);
    return is_whole;
}

bool folder_find_yaml(const char *path, Paths *found, Problems *problems)
{
    return folder_find_files(path, path_is_yaml, found, problems);
}
