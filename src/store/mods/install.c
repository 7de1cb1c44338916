/* Copying a mod into the data folder. */
#include "underfoot/store/mod_library.h"

#include "underfoot/base/hash.h"

/* A zip is copied whole, and of a folder the parts and any loose files, such as a licence. */
typedef struct Source {
    const Mod *mod;
    const char *top;
    Paths files;
    uint64_t hash; /* of their names and bytes */
} Source;

static bool list_files(Source *source, Problems *problems)
{
    if (source->mod->zip != NULL) {
        array_push(&source->files, text_format("%s", source->top));
        return true;
    }
    Paths entries = folder_list(source->top);
    bool is_listed = true;
    for (int i = 0; i < entries.count && is_listed; i++) {
        if (file_exists(entries.items[i])) {
            array_push(&source->files, text_format("%s", entries.items[i]));
        } else if (path_is_mod_part(entries.items[i])) {
            is_listed = folder_find_files(entries.items[i], path_is_any, &source->files, problems);
        }
    }
    paths_free(&entries);
    return is_listed;
}

static bool weigh(Source *source, Problems *problems)
{
    size_t total = 0;
    for (int i = 0; i < source->files.count; i++) {
        const char *path = source->files.items[i];
        Bytes bytes;
        if (!file_read(path, ZIP_MAX_MIB, &bytes, problems)) {
            return false;
        }
        source->hash =
            hash_bytes(hash_text(source->hash, path + strlen(source->top)), bytes.data, bytes.size);
        free(bytes.data);
        total += bytes.size;
        if (total > (size_t)ZIP_MAX_MIB << 20 || source->files.count > ZIP_MAX_ENTRIES) {
            problems_add(problems, source->mod->path, 0, "it holds more than the limit of %d MiB or %d files",
                         ZIP_MAX_MIB, ZIP_MAX_ENTRIES);
            return false;
        }
    }
    return true;
}

/* Free its files either way. */
static bool source_read(Source *source, const Mod *mod, Problems *problems)
{
    *source = (Source){.mod = mod, .top = mod->zip != NULL ? mod->path : mod->root};
    return list_files(source, problems) && weigh(source, problems);
}

static ListedMod *find_copy(ModLibrary *library, const Source *source)
{
    FOR_EACH (ListedMod, entry, &library->entries) {
        Source other = {0};
        const bool is_same = !entry->is_named && listed_mod_open(entry) != NULL &&
                             mod_plays_as(entry->mod, source->mod) && source_read(&other, entry->mod, NULL) &&
                             other.hash == source->hash;
        paths_free(&other.files);
        if (is_same) {
            return entry;
        }
    }
    return NULL;
}

/* "name.zip", then "name (2).zip" and so on. The caller frees it. */
static char *free_place(const char *folder, const Mod *mod)
{
    char *real = platform_resolve(mod->path);
    const char *name = path_name(real) + strspn(path_name(real), ".");
    const char *ending = mod->zip != NULL ? ".zip" : "";
    const int stem = (int)(strlen(name) - (text_ends_with(name, ending) ? strlen(ending) : 0));
    char *file = text_format("%.*s%s", stem, name, ending);
    char *rival = NULL;
    for (int number = 2; (rival = folder_find(folder, file)) != NULL; number++) {
        free(rival);
        free(file);
        file = text_format("%.*s (%d)%s", stem, name, number, ending);
    }
    char *place = path_join(folder, file);
    free(file);
    free(real);
    return place;
}

static bool copy_files(const Source *source, const char *to, Problems *problems)
{
    bool is_copied = true;
    for (int i = 0; i < source->files.count && is_copied; i++) {
        char *copy = text_format("%s%s", to, source->files.items[i] + strlen(source->top));
        is_copied = file_copy(source->files.items[i], copy, ZIP_MAX_MIB, problems);
        free(copy);
    }
    return is_copied;
}

/* A mod that the stored order lacks is on, so a kill would leave it clashing with the one that it replaces.
 */
static bool store_as_off(ModLibrary *library, const char *place, Problems *problems)
{
    array_push(&library->entries, (ListedMod){.path = text_format("%s", place)});
    const bool is_stored = mod_library_store(library, problems);
    free(library->entries.items[--library->entries.count].path);
    return is_stored;
}

/* Under a hidden name until it is whole, so that half a mod is never loaded. */
static bool copy_whole(ModLibrary *library, const Source *source, const char *folder, const char *place,
                       Problems *problems)
{
    char *hidden = text_format("%s/.%016llx", folder, (unsigned long long)source->hash);
    const bool is_copied = copy_files(source, hidden, problems) && store_as_off(library, place, problems) &&
                           file_rename(hidden, place, problems);
    free(hidden);
    return is_copied;
}

static ListedMod *add_copy(ModLibrary *library, const Source *source, Problems *problems)
{
    char *folder = path_join(library->data, MODS_FOLDER);
    char *place = free_place(folder, source->mod);
    ListedMod *added = NULL;
    if (copy_whole(library, source, folder, place, problems)) {
        mod_library_scan(library, problems);
        FOR_EACH (ListedMod, entry, &library->entries) {
            added = strcmp(entry->path, place) == 0 ? entry : added;
        }
    }
    free(place);
    free(folder);
    return added;
}

static void switch_over(ModLibrary *library, ListedMod *chosen, const char *name)
{
    FOR_EACH (ListedMod, entry, &library->entries) {
        entry->is_on &= listed_mod_open(entry) == NULL || !text_same(entry->mod->name, name);
    }
    chosen->is_on = true;
}

ListedMod *mod_library_install(ModLibrary *library, const char *path, Problems *problems)
{
    if (library->data == NULL) {
        problems_add(problems, path, 0, "there is no data folder to install it in");
        return NULL;
    }
    Mod *mod = mod_open(path, problems);
    Source source = {0};
    ListedMod *entry = NULL;
    if (mod != NULL && source_read(&source, mod, problems)) {
        entry = find_copy(library, &source);
        entry = entry != NULL ? entry : add_copy(library, &source, problems);
    }
    if (entry != NULL) {
        switch_over(library, entry, mod->name);
        mod_library_store(library, problems);
    }
    paths_free(&source.files);
    mod_release(mod);
    return entry;
}
