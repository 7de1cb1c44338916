/* Finding the mods. */
#include "underfoot/store/mod_library.h"

#include "mods/order.h"

#include "underfoot/base/hash.h"

void mod_library_free(ModLibrary *library)
{
    FOR_EACH (ListedMod, entry, &library->entries) {
        mod_release(entry->mod);
        problems_free(&entry->opening);
        problems_free(&entry->problems);
        free(entry->path);
    }
    array_free(&library->entries);
}

/* The user's first, and the shipped ones last. */
static Paths list_folders(const ModLibrary *library)
{
    Paths folders = {0};
    if (library->data != NULL) {
        array_push(&folders, path_join(library->data, MODS_FOLDER));
    }
    array_push(&folders, path_beside_program(MODS_FOLDER));
    array_push(&folders, path_join(library->assets, MODS_FOLDER));
    return folders;
}

static bool may_be_mod(const char *path)
{
    return folder_exists(path) ? !text_same(path_name(path), MACOS_LITTER) : text_ends_with(path, ".zip");
}

static bool has_file(const ModLibrary *library, const char *name)
{
    FOR_EACH (const ListedMod, entry, &library->entries) {
        if (text_same(path_name(entry->path), name)) {
            return true;
        }
    }
    return false;
}

static void add_folder(ModLibrary *library, const char *folder, bool is_on, Problems *problems)
{
    Paths paths = folder_read(folder, problems);
    for (int i = 0; i < paths.count; i++) {
        if (!may_be_mod(paths.items[i]) || has_file(library, path_name(paths.items[i]))) {
            continue;
        }
        if (library->entries.count == MODS_MAX) {
            problems_add(problems, paths.items[i], 0, "it and the rest are past the limit of %d mods",
                         MODS_MAX);
            break;
        }
        array_push(&library->entries, (ListedMod){.path = paths.items[i], .is_on = is_on});
        paths.items[i] = NULL;
    }
    paths_free(&paths);
}

static void add_named(ModLibrary *library, const char *name)
{
    char *path = mod_locate(library->assets, name);
    array_push(&library->entries, (ListedMod){.path = path, .is_named = true, .is_on = true});
}

static uint64_t hash_tree(uint64_t hash, const char *path)
{
    Paths files = {0};
    folder_find_files(path, path_is_any, &files, NULL);
    for (int i = 0; i < files.count; i++) {
        hash = hash_u64(hash_text(hash, files.items[i]), file_stamp(files.items[i]));
    }
    paths_free(&files);
    return hash;
}

/* It does not depend on the order of the entries. */
static uint64_t take_stamp(const ModLibrary *library)
{
    Paths folders = list_folders(library);
    uint64_t stamp = 0;
    for (int i = 0; i < folders.count; i++) {
        stamp = hash_u64(stamp, file_stamp(folders.items[i]));
    }
    paths_free(&folders);
    FOR_EACH (const ListedMod, entry, &library->entries) {
        const bool is_in_use = entry->is_on && folder_exists(entry->path);
        stamp += is_in_use ? hash_tree(0, entry->path) : file_stamp(entry->path);
    }
    return stamp;
}

void mod_library_scan(ModLibrary *library, Problems *problems)
{
    mod_library_free(library);
    Paths folders = list_folders(library);
    for (int i = 0; i < folders.count; i++) {
        add_folder(library, folders.items[i], i + 1 < folders.count, problems);
    }
    paths_free(&folders);
    if (library->data != NULL) {
        mod_order_read(library, problems);
    }
    for (int i = 0; i < library->named.count; i++) {
        add_named(library, library->named.items[i]);
    }
    library->stamp = take_stamp(library);
}

bool mod_library_is_stale(const ModLibrary *library)
{
    return take_stamp(library) != library->stamp;
}

Paths mod_library_places(const ModLibrary *library)
{
    Paths places = list_folders(library);
    FOR_EACH (const ListedMod, entry, &library->entries) {
        if (entry->is_on) {
            char *path = text_format("%s", entry->path);
            array_push(&places, path);
        }
    }
    return places;
}

uint64_t mod_library_content_stamp(const ModLibrary *library)
{
    uint64_t stamp = 0;
    FOR_EACH (const ListedMod, entry, &library->entries) {
        for (int i = 0; entry->is_on && entry->mod != NULL && i < entry->mod->files.count; i++) {
            stamp = hash_text(stamp, entry->mod->files.items[i].text);
        }
    }
    return stamp;
}

const ListedMod *mod_library_find_broken(const ModLibrary *library, const Mods *mods)
{
    FOR_EACH (const ListedMod, entry, &library->entries) {
        for (int i = 0; entry->is_on && entry->problems.count > 0 && i < mods->count; i++) {
            if (strcmp(mods->items[i]->path, entry->path) == 0) {
                return entry;
            }
        }
    }
    return NULL;
}

bool mod_library_lacks_named(const ModLibrary *library)
{
    FOR_EACH (const ListedMod, entry, &library->entries) {
        if (entry->is_named && entry->problems.count > 0) {
            return true;
        }
    }
    return false;
}

bool mod_library_store(ModLibrary *library, Problems *problems)
{
    library->stamp = take_stamp(library);
    return library->data == NULL || mod_order_write(library, problems);
}

Mod *listed_mod_open(ListedMod *entry)
{
    if (entry->mod == NULL && entry->opening.count == 0) {
        entry->mod = mod_open(entry->path, &entry->opening);
        problems_copy(&entry->problems, &entry->opening);
    }
    return entry->mod;
}

const char *listed_mod_name(const ListedMod *entry)
{
    return entry->mod != NULL ? entry->mod->name : path_name(entry->path);
}

/* 0 if it is another mod altogether. */
static int likeness(const Mod *mod, const Mod *saved)
{
    return mod == NULL
               ? 0
               : 2 * text_same(mod->name, saved->name) + (saved->files.count > 0 && mod_plays_as(mod, saved));
}

void mod_library_furnish(ModLibrary *library, Mod *saved)
{
    Problems unheeded = {0};
    Mod *in_place = mod_open(saved->path, &unheeded);
    problems_free(&unheeded);
    Mod *best = in_place;
    FOR_EACH (ListedMod, entry, &library->entries) {
        best = likeness(listed_mod_open(entry), saved) > likeness(best, saved) ? entry->mod : best;
    }
    if (likeness(best, saved) > 0) {
        mod_borrow_parts(saved, best);
    }
    mod_release(in_place);
}
