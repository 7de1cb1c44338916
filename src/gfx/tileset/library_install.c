/* Copies sets into the user's folder. Nothing is overwritten, and nothing is copied twice. */
#include "tileset/library_private.h"

#include "image/format.h"
#include "tileset/set_files.h"
#include "underfoot/base/hash.h"
#include "underfoot/base/text.h"

#include <string.h>

static const char PACK_FOLDER[] = "pictures";
static const char PACK_OPTIONS[] = "glyphs: none\n";

/* Whether the set at `place` is the one that is being installed. */
typedef bool SamenessTest(const char *place, const void *source);

/* A file that cannot be read hashes as an empty one, which no set that loads has for a sheet. */
static uint64_t hash_contents(const char *path)
{
    Bytes bytes;
    file_read(path, IMAGE_MAX_MIB, &bytes, NULL);
    const uint64_t hash = hash_bytes(0, bytes.data, bytes.size);
    free(bytes.data);
    return hash;
}

static bool copy_set(const char *from, const char *to, Problems *problems)
{
    SetFiles files = set_files_list(from, NULL);
    bool copied = true;
    for (SetPart part = 0; part < PARTS; part++) {
        for (int i = 0; copied && i < files.parts[part].count; i++) {
            const char *file = files.parts[part].items[i];
            const char *name = set_files_name(&files, file);
            char *copy = name[0] == '\0' ? text_format("%s", to) : path_join(to, name);
            copied = file_exists(copy) || file_copy_unsynced(file, copy, IMAGE_MAX_MIB, problems);
            free(copy);
        }
    }
    set_files_free(&files);
    return copied;
}

/* Where the set already is, or else a free place for it: "name.png", then "name-2.png" and so on. */
static char *choose_place(const Library *library, const char *wanted, bool is_folder, SamenessTest *is_same,
                          const void *source)
{
    Paths sets = library_list(library);
    const char *visible = wanted + strspn(wanted, ".");
    const char *name = visible[0] != '\0' ? visible : "tiles";
    const int stem = is_folder ? (int)strlen(name) : library_stem_length(name);
    char *place = NULL;
    for (int number = 1; place == NULL; number++) {
        char *numbered =
            number == 1 ? text_format("%s", name) : text_format("%.*s-%d%s", stem, name, number, name + stem);
        const char *rival = library_find_named(&sets, numbered);
        place = rival != NULL ? text_format("%s", rival) : path_join(library->user, numbered);
        if (file_stamp(place) != 0 && !is_same(place, source)) {
            free(place);
            place = NULL;
        }
        free(numbered);
    }
    paths_free(&sets);
    return place;
}

static bool is_same_set(const char *place, const void *source)
{
    return library_hash_set(place, hash_contents) == library_hash_set(source, hash_contents);
}

static bool has_room(const Library *library, const char *path, Problems *problems)
{
    if (library->user == NULL) {
        problems_add(problems, path, 0, "there is no data folder to install it in");
    }
    return library->user != NULL;
}

char *library_install_as(const Library *library, const char *path, const char *name, Problems *problems)
{
    Tileset *set = has_room(library, path, problems) ? tileset_load(path, library->shipped, problems) : NULL;
    if (set == NULL) {
        return NULL;
    }
    tileset_free(set);
    char *place = choose_place(library, name, folder_exists(path), is_same_set, path);
    if (file_stamp(place) == 0 && !copy_set(path, place, problems)) {
        free(place);
        place = NULL;
    }
    return place;
}

static char *place_in_pack(const char *pack, const Haul *haul, const char *file)
{
    return text_format("%s/%s/%s", pack, PACK_FOLDER, file + haul->root_length);
}

static bool holds_haul(const char *place, const void *source)
{
    const Haul *haul = source;
    char *options = path_join(place, OPTIONS_FILE);
    bool holds = file_exists(options);
    for (int i = 0; i < haul->files->count && holds; i++) {
        char *copy = place_in_pack(place, haul, haul->files->items[i]);
        holds = hash_contents(copy) == hash_contents(haul->files->items[i]);
        free(copy);
    }
    free(options);
    return holds;
}

/* The options come last, so that a copy which was cut short is never taken for the pack. */
static bool copy_haul(const Haul *haul, const char *place, Problems *problems)
{
    bool copied = true;
    for (int i = 0; i < haul->files->count && copied; i++) {
        char *copy = place_in_pack(place, haul, haul->files->items[i]);
        copied = file_copy_unsynced(haul->files->items[i], copy, IMAGE_MAX_MIB, problems);
        free(copy);
    }
    char *options = path_join(place, OPTIONS_FILE);
    copied = copied && file_write(options, PACK_OPTIONS, strlen(PACK_OPTIONS), problems);
    free(options);
    return copied;
}

Import library_install_pack(const Library *library, const Haul *haul, Problems *problems)
{
    if (!has_room(library, haul->name, problems)) {
        return (Import){0};
    }
    char *place = choose_place(library, haul->name, true, holds_haul, haul);
    const bool is_new = file_stamp(place) == 0;
    if (is_new && !copy_haul(haul, place, problems)) {
        free(place);
        return (Import){0};
    }
    return (Import){.path = place, .count = 1, .is_pack = true, .is_new = is_new};
}
