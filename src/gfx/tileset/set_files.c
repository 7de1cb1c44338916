#include "tileset/set_files.h"

#include "underfoot/base/text.h"

#include <string.h>
#include <strings.h>

static const char SHEET_STEM[] = "sheet.";
static const char *const SHEET_ENDINGS[] = {".png", ".bmp", ".jpg", ".jpeg", ".gif", ".ttf", ".otf", NULL};
static const char *const SPRITE_ENDINGS[] = {".png", ".bmp", ".jpg", ".jpeg", ".gif", ".svg", NULL};
static const char *const RIG_ENDINGS[] = {RIG_ENDING, NULL};
static const char *const CLIP_ENDINGS[] = {".yaml", ".yml", NULL};
static const char *const OPTIONS_ENDINGS[] = {"/" OPTIONS_FILE, "/tileset.yml", NULL};

static bool has_ending(const char *path, const char *const *endings)
{
    while (*endings != NULL && !text_ends_with(path, *endings)) {
        endings++;
    }
    return *endings != NULL;
}

bool path_is_picture(const char *path)
{
    return has_ending(path, SPRITE_ENDINGS);
}

bool path_is_sheet(const char *path)
{
    return has_ending(path, SHEET_ENDINGS);
}

bool path_is_named_sheet(const char *path)
{
    return strncasecmp(path_name(path), SHEET_STEM, strlen(SHEET_STEM)) == 0;
}

bool path_is_options(const char *path)
{
    return has_ending(path, OPTIONS_ENDINGS);
}

static void add_if_ending(Paths *paths, const char *path, const char *const *endings)
{
    if (has_ending(path, endings)) {
        char *copy = text_format("%s", path);
        array_push(paths, copy);
    }
}

static void add_sprites(SetFiles *files, const char *folder, Problems *problems)
{
    Paths paths = folder_read(folder, problems);
    for (int i = 0; i < paths.count; i++) {
        add_if_ending(&files->parts[PART_SPRITES], paths.items[i], SPRITE_ENDINGS);
        add_if_ending(&files->parts[PART_RIGS], paths.items[i], RIG_ENDINGS);
    }
    paths_free(&paths);
}

static void add_clips(SetFiles *files, const char *folder, Problems *problems)
{
    Paths paths = folder_read(folder, problems);
    for (int i = 0; i < paths.count; i++) {
        add_if_ending(&files->parts[PART_CLIPS], paths.items[i], CLIP_ENDINGS);
    }
    paths_free(&paths);
}

static void keep_named_sheet(Paths *sheets)
{
    for (int i = 0; i < sheets->count; i++) {
        if (path_is_named_sheet(sheets->items[i])) {
            char *named = sheets->items[i];
            sheets->items[i] = NULL;
            paths_free(sheets);
            array_push(sheets, named);
        }
    }
}

static int compare_loosely(const void *a, const void *b)
{
    return strcasecmp(*(char *const *)a, *(char *const *)b);
}

static int compare_exactly(const void *a, const void *b)
{
    const int loosely = compare_loosely(a, b);
    return loosely != 0 ? loosely : strcmp(*(char *const *)a, *(char *const *)b);
}

static void add_pictures(Paths *pictures, const Paths *entries)
{
    FOR_EACH (char *const, entry, entries) {
        const char *name = path_name(*entry);
        if (!folder_exists(*entry)) {
            add_if_ending(pictures, *entry, SPRITE_ENDINGS);
        } else if (!text_same(name, SPRITES_FOLDER) && !text_same(name, CLIPS_FOLDER) &&
                   !text_same(name, SCENERY_FOLDER)) {
            folder_find_files(*entry, path_is_picture, pictures, NULL);
        }
    }
    array_sort(pictures, compare_exactly);
}

const char *set_files_find(const SetFiles *files, const char *name)
{
    const Paths *pictures = &files->parts[PART_PICTURES];
    if (pictures->count == 0) {
        return NULL;
    }
    const bool starts_here = name[0] == '.' && (name[1] == '/' || name[1] == '\\');
    char *path =
        text_format("%.*s%s", (int)files->root_length, pictures->items[0], starts_here ? name + 2 : name);
    for (char *at = path + files->root_length; *at != '\0'; at++) {
        *at = (char)(*at == '\\' ? '/' : *at);
    }
    char *const *found =
        bsearch(&path, pictures->items, (size_t)pictures->count, sizeof path, compare_exactly);
    if (found == NULL) {
        found = bsearch(&path, pictures->items, (size_t)pictures->count, sizeof path, compare_loosely);
    }
    free(path);
    return found != NULL ? *found : NULL;
}

SetFiles set_files_list(const char *path, Problems *problems)
{
    static const char *const ANY[] = {"", NULL};
    SetFiles files = {.root_length = strlen(path)};
    if (!folder_exists(path)) {
        add_if_ending(&files.parts[PART_SHEETS], path, ANY);
    }
    Paths paths = folder_read(path, problems);
    for (int i = 0; i < paths.count; i++) {
        add_if_ending(&files.parts[PART_OPTIONS], paths.items[i], OPTIONS_ENDINGS);
        add_if_ending(&files.parts[PART_SHEETS], paths.items[i], SHEET_ENDINGS);
        if (text_same(path_name(paths.items[i]), SPRITES_FOLDER)) {
            add_sprites(&files, paths.items[i], problems);
        } else if (text_same(path_name(paths.items[i]), CLIPS_FOLDER)) {
            add_clips(&files, paths.items[i], problems);
        }
    }
    if (paths.count > 0) {
        files.root_length = (size_t)(path_name(paths.items[0]) - paths.items[0]);
    }
    if (files.parts[PART_OPTIONS].count > 0) {
        add_pictures(&files.parts[PART_PICTURES], &paths);
    }
    paths_free(&paths);
    keep_named_sheet(&files.parts[PART_SHEETS]);
    return files;
}

void set_files_free(SetFiles *files)
{
    for (SetPart part = 0; part < PARTS; part++) {
        paths_free(&files->parts[part]);
    }
}
