#include "tileset/tileset_private.h"

#include "tileset/rigging.h"
#include "tileset/set_files.h"

enum {
    PIXEL_ART_MAX_SIDE = 32,
    FIRST_HEIGHT = 32,
};

/* A folder may hold a preview too, so the first image that reads wins. If none does, each says why. */
static bool load_sheet(Sheet *sheet, const Paths *paths, const Options *options, Problems *problems)
{
    Problems refusals = {0};
    bool loaded = paths->count == 0;
    for (int i = 0; i < paths->count && !loaded; i++) {
        loaded = sheet_load(sheet, paths->items[i], options, &refusals);
    }
    for (int i = 0; i < refusals.count && !loaded; i++) {
        array_push(problems, refusals.items[i]);
        refusals.items[i] = NULL;
    }
    problems_free(&refusals);
    return loaded;
}

static bool load_clips(Tileset *set, const SetFiles *files, Problems *problems)
{
    const int before = problems->count;
    for (int i = 0; i < files->parts[PART_CLIPS].count; i++) {
        clip_sets_add(&set->clips, files->parts[PART_CLIPS].items[i], &set->arena, problems);
    }
    return problems->count == before;
}

static bool list_sprites(Sprites *sprites, const SetFiles *files, const ClipSets *clips, Problems *problems)
{
    sprites_list_files(sprites, &files->parts[PART_SPRITES]);
    return rigging_list_files(sprites, &files->parts[PART_RIGS], clips, problems);
}

static bool read_sprites(Sprites *sprites, Problems *problems)
{
    const int before = problems->count;
    FOR_EACH (const Sprite, sprite, &sprites->all) {
        rigging_read(sprites, sprite, problems);
    }
    return problems->count == before;
}

bool tileset_check_default(Tileset *set, Problems *problems)
{
    return !set->is_default || read_sprites(&set->own, problems);
}

Problems tileset_take_problems(Tileset *set)
{
    const Problems problems = set->late;
    set->late = (Problems){0};
    return problems;
}

/* Every set has the default's clips, and one with no sheet has its sprites too. */
static bool borrow(Tileset *set, const char *default_path, bool has_sheet, Problems *problems)
{
    SetFiles files = set_files_list(default_path, problems);
    const bool loaded = load_clips(set, &files, problems) &&
                        (has_sheet || list_sprites(&set->borrowed, &files, &set->clips, problems));
    set_files_free(&files);
    return loaded;
}

/* With no sheet to go by, small bitmaps among the sprites make it a set of pixel art. */
static void choose_native_cell(Tileset *set, const Options *options)
{
    const Sheet *sheet = &set->glyphs.own;
    if (sheet->picture.pixels != NULL) {
        set->native = sheet_native_cell(sheet);
        set->scaling = sheet->scaling;
        return;
    }
    const int side = sprites_smallest_bitmap(&set->own);
    const bool is_pixel_art = side >= CELL_MIN_HEIGHT && side <= PIXEL_ART_MAX_SIDE;
    set->native = options->cell.width > 0 ? options->cell : (Extent){int_max(1, side), int_max(1, side)};
    set->scaling = options->scaling;
    if (options->scaling == SCALING_AUTO) {
        set->scaling = is_pixel_art ? SCALING_SHARP : SCALING_SMOOTH;
    }
}

static bool load_parts(Tileset *set, const SetFiles *files, Arena *arena, Problems *problems)
{
    const Paths *yaml = &files->parts[PART_OPTIONS];
    const char *options_path = yaml->count > 0 ? yaml->items[0] : NULL;
    Options options = {0};
    Sheet *sheet = &set->glyphs.own;
    const bool loaded = (options_path == NULL || options_read(&options, options_path, arena, problems)) &&
                        load_sheet(sheet, &files->parts[PART_SHEETS], &options, problems) &&
                        sprites_add_runs(&set->own, sheet, &options, options_path, problems) &&
                        load_clips(set, files, problems) &&
                        list_sprites(&set->own, files, &set->clips, problems) &&
                        (set->is_default || read_sprites(&set->own, problems));
    if (loaded) {
        sprites_warn_of_blanks(&set->own, problems);
        sheet_prepare_ink(sheet, &options);
        choose_native_cell(set, &options);
        set->glyphs.large = options.large;
    }
    return loaded;
}

static bool load(Tileset *set, const char *path, const SetFiles *files, const char *default_path,
                 Problems *problems)
{
    if (files->parts[PART_OPTIONS].count + files->parts[PART_SHEETS].count +
            files->parts[PART_SPRITES].count ==
        0) {
        problems_add(problems, path, 0, "the folder holds no sheet, font, sprites/ or " OPTIONS_FILE);
        return false;
    }
    /* Stamps tell one folder from another, however its path is spelt. */
    set->is_default = file_stamp(path) == file_stamp(default_path);
    if (!set->is_default && !borrow(set, default_path, files->parts[PART_SHEETS].count > 0, problems)) {
        return false;
    }
    Arena arena = {0};
    const bool loaded = load_parts(set, files, &arena, problems);
    arena_free(&arena);
    return loaded;
}

Tileset *tileset_load(const char *path, const char *shipped, Problems *problems)
{
    Tileset *set = NEW(Tileset, 1);
    SetFiles files = set_files_list(path, problems);
    set->default_path = path_join(shipped, TILESET_DEFAULT);
    if (load(set, path, &files, set->default_path, problems)) {
        glyphs_choose_spare(&set->glyphs, shipped, set->native);
        tileset_zoom(set, FIRST_HEIGHT);
    } else {
        tileset_free(set);
        set = NULL;
    }
    set_files_free(&files);
    return set;
}

void tileset_free(Tileset *set)
{
    if (set != NULL) {
        sprites_free(&set->own);
        sprites_free(&set->borrowed);
        glyphs_free(&set->glyphs);
        landscape_free(set->landscape);
        cache_clear(&set->sources);
        cache_clear(&set->blocks);
        cache_clear(&set->icons);
        artwork_forget(set);
        free(set->default_path);
        problems_free(&set->late);
        cache_clear(&set->figures);
        cache_clear(&set->cutouts);
        cache_clear(&set->debuts);
        array_free(&set->clips);
        arena_free(&set->arena);
        free(set);
    }
}
