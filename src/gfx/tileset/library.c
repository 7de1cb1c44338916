#include "tileset/library_private.h"

#include "tileset/set_files.h"
#include "underfoot/base/hash.h"
#include "underfoot/base/text.h"
#include "underfoot/gfx/tileset.h"

#include <string.h>
#include <strings.h>

/* A sheet may have any name, so only what is plainly something else is left out. */
static bool is_document(const char *path)
{
    static const char *const ENDINGS[] = {".txt",     ".md",     ".yaml",      ".yml",
                                          "/license", "/readme", "/thumbs.db", "/desktop.ini"};
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        if (text_ends_with(path, ENDINGS[i])) {
            return true;
        }
    }
    return false;
}

int library_stem_length(const char *name)
{
    const char *dot = strrchr(name, '.');
    return (int)(dot == NULL || dot == name ? strlen(name) : (size_t)(dot - name));
}

const char *library_find_named(const Paths *sets, const char *name)
{
    for (int i = 0; i < sets->count; i++) {
        if (text_same(path_name(sets->items[i]), name)) {
            return sets->items[i];
        }
    }
    return NULL;
}

/* Leaves out those whose names are taken. */
static void add_sets(Paths *sets, const char *folder)
{
    const int earlier = sets->count;
    Paths paths = folder_list(folder);
    for (int i = 0; i < paths.count; i++) {
        const Paths taken = {.items = sets->items, .count = earlier};
        if (!is_document(paths.items[i]) && library_find_named(&taken, path_name(paths.items[i])) == NULL) {
            array_push(sets, paths.items[i]);
            paths.items[i] = NULL;
        }
    }
    paths_free(&paths);
}

static int compare_sets(const void *a, const void *b)
{
    const char *first = path_name(*(char *const *)a);
    const char *second = path_name(*(char *const *)b);
    const int by_default = text_same(second, TILESET_DEFAULT) - text_same(first, TILESET_DEFAULT);
    return by_default != 0 ? by_default : strcasecmp(first, second);
}

Paths library_list(const Library *library)
{
    Paths sets = {0};
    if (library->user != NULL) {
        add_sets(&sets, library->user);
    }
    add_sets(&sets, library->shipped);
    array_sort(&sets, compare_sets);
    return sets;
}

static const char *find_by_stem(const Paths *sets, const char *stem)
{
    for (int i = 0; i < sets->count; i++) {
        const char *name = path_name(sets->items[i]);
        if (library_stem_length(name) == (int)strlen(stem) && strncasecmp(name, stem, strlen(stem)) == 0) {
            return sets->items[i];
        }
    }
    return NULL;
}

static void fail_unknown(const Paths *sets, const char *name, Problems *problems)
{
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < sets->count; i++) {
        suggestion_offer(&suggestion, path_name(sets->items[i]));
    }
    if (suggestion.best != NULL) {
        problems_add(problems, name, 0, "there is no such tile set; did you mean '%s'?", suggestion.best);
    } else {
        problems_add(problems, name, 0, "there is no such tile set, file or folder");
    }
}

char *library_find(const Library *library, const char *name_or_path, Problems *problems)
{
    Paths sets = library_list(library);
    const char *found = library_find_named(&sets, name_or_path);
    if (found == NULL) {
        found = file_stamp(name_or_path) != 0 ? name_or_path : find_by_stem(&sets, name_or_path);
    }
    if (found == NULL) {
        fail_unknown(&sets, name_or_path, problems);
    }
    char *path = found == NULL ? NULL : path_trim(found);
    paths_free(&sets);
    return path;
}

uint64_t library_hash_set(const char *path, uint64_t (*measure)(const char *file))
{
    SetFiles files = set_files_list(path, NULL);
    uint64_t hash = 0;
    for (SetPart part = 0; part < PARTS; part++) {
        for (int i = 0; i < files.parts[part].count; i++) {
            const char *file = files.parts[part].items[i];
            hash = hash_u64(hash_text(hash, set_files_name(&files, file)), measure(file));
        }
    }
    set_files_free(&files);
    return hash;
}

uint64_t library_stamp_of(const char *path)
{
    return library_hash_set(path, file_stamp);
}

uint64_t library_stamp(const Library *library)
{
    Paths sets = library_list(library);
    uint64_t stamp = 0;
    for (int i = 0; i < sets.count; i++) {
        stamp = hash_u64(hash_text(stamp, sets.items[i]), library_stamp_of(sets.items[i]));
    }
    paths_free(&sets);
    return stamp;
}
