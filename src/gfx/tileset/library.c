#include "underfoot/gfx/library.h"

#include "image/format.h"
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

/* The length of a name without its extension. */
static int stem_length(const char *name)
{
    const char *dot = strrchr(name, '.');
    return (int)(dot == NULL || dot == name ? strlen(name) : (size_t)(dot - name));
}

static const char *find_named(const Paths *sets, const char *name)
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
        if (!is_document(paths.items[i]) && find_named(&taken, path_name(paths.items[i])) == NULL) {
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
        if (stem_length(name) == (int)strlen(stem) && strncasecmp(name, stem, strlen(stem)) == 0) {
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
    const char *found = find_named(&sets, name_or_path);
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

/* Of the name of each of a set's files, and of what `measure` gives for it. */
static uint64_t hash_set(const char *path, uint64_t (*measure)(const char *file))
{
    SetFiles files = set_files_list(path, NULL);
    uint64_t hash = 0;
    for (SetPart part = 0; part < PARTS; part++) {
        for (int i = 0; i < files.parts[part].count; i++) {
            const char *file = files.parts[part].items[i];
            hash = hash_u64(hash_text(hash, file + strlen(path)), measure(file));
        }
    }
    set_files_free(&files);
    return hash;
}

uint64_t library_stamp_of(const char *path)
{
    return hash_set(path, file_stamp);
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

/* A file that cannot be read hashes as an empty one, which no set that loads has for a sheet. */
static uint64_t hash_contents(const char *path)
{
    Bytes bytes;
    file_read(path, IMAGE_MAX_MIB, &bytes, NULL);
    const uint64_t hash = hash_bytes(0, bytes.data, bytes.size);
    free(bytes.data);
    return hash;
}

/* Makes the folders above the copy. */
static bool copy_file(const char *from, const char *to, Problems *problems)
{
    char *folder = path_folder(to);
    Bytes bytes;
    const bool copied = file_read(from, IMAGE_MAX_MIB, &bytes, problems) && folder_make(folder, problems) &&
                        file_write(to, bytes.data, bytes.size, problems);
    free(bytes.data);
    free(folder);
    return copied;
}

static bool copy_set(const char *from, const char *to, Problems *problems)
{
    SetFiles files = set_files_list(from, NULL);
    bool copied = true;
    for (SetPart part = 0; part < PARTS; part++) {
        for (int i = 0; copied && i < files.parts[part].count; i++) {
            const char *file = files.parts[part].items[i];
            char *copy = text_format("%s%s", to, file + strlen(from));
            copied = copy_file(file, copy, problems);
            free(copy);
        }
    }
    set_files_free(&files);
    return copied;
}

/* Where the set already is, or else a free place for it: "name.png", then "name-2.png" and so on. */
static char *choose_place(const Library *library, const char *path)
{
    Paths sets = library_list(library);
    const uint64_t contents = hash_set(path, hash_contents);
    const char *name = path_name(path) + strspn(path_name(path), ".");
    const int stem = folder_exists(path) ? (int)strlen(name) : stem_length(name);
    char *place = NULL;
    for (int number = 1; place == NULL; number++) {
        char *numbered =
            number == 1 ? text_format("%s", name) : text_format("%.*s-%d%s", stem, name, number, name + stem);
        const char *rival = find_named(&sets, numbered);
        place = rival != NULL ? text_format("%s", rival) : path_join(library->user, numbered);
        if (file_stamp(place) != 0 && hash_set(place, hash_contents) != contents) {
            free(place);
            place = NULL;
        }
        free(numbered);
    }
    paths_free(&sets);
    return place;
}

char *library_install(const Library *library, const char *path, Problems *problems)
{
    if (library->user == NULL) {
        problems_add(problems, path, 0, "there is no data folder to install it in");
        return NULL;
    }
    Tileset *set = tileset_load(path, library->shipped, problems);
    if (set == NULL) {
        return NULL;
    }
    tileset_free(set);
    char *source = path_trim(path);
    char *place = choose_place(library, source);
    if (file_stamp(place) == 0 && !copy_set(source, place, problems)) {
        free(place);
        place = NULL;
    }
    free(source);
    return place;
}
