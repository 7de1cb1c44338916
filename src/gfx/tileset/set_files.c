#include "tileset/set_files.h"

#include "underfoot/base/text.h"

#include <string.h>
#include <strings.h>

static const char SHEET_STEM[] = "sheet.";
static const char *const SHEET_ENDINGS[] = {".png", ".bmp", ".jpg", ".jpeg", ".gif", ".ttf", ".otf", NULL};
static const char *const SPRITE_ENDINGS[] = {".png", ".bmp", ".jpg", ".jpeg", ".gif", ".svg", NULL};
static const char *const RIG_ENDINGS[] = {RIG_ENDING, NULL};
static const char *const CLIP_ENDINGS[] = {".yaml", ".yml", NULL};

static void add_if_ending(Paths *paths, const char *path, const char *const *endings)
{
    for (; *endings != NULL; endings++) {
        if (text_ends_with(path, *endings)) {
            char *copy = text_format("%s", path);
            array_push(paths, copy);
        }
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
        if (strncasecmp(path_name(sheets->items[i]), SHEET_STEM, strlen(SHEET_STEM)) == 0) {
            char *named = sheets->items[i];
            sheets->items[i] = NULL;
            paths_free(sheets);
            array_push(sheets, named);
        }
    }
}

SetFiles set_files_list(const char *path, Problems *problems)
{
    static const char *const ANY[] = {"", NULL};
    static const char *const OPTIONS[] = {"/" OPTIONS_FILE, "/tileset.yml", NULL};
    SetFiles files = {0};
    if (!folder_exists(path)) {
        add_if_ending(&files.parts[PART_SHEETS], path, ANY);
    }
    Paths paths = folder_read(path, problems);
    for (int i = 0; i < paths.count; i++) {
        add_if_ending(&files.parts[PART_OPTIONS], paths.items[i], OPTIONS);
        add_if_ending(&files.parts[PART_SHEETS], paths.items[i], SHEET_ENDINGS);
        if (text_same(path_name(paths.items[i]), SPRITES_FOLDER)) {
            add_sprites(&files, paths.items[i], problems);
        } else if (text_same(path_name(paths.items[i]), CLIPS_FOLDER)) {
            add_clips(&files, paths.items[i], problems);
        }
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
