#include "tileset/tileset_private.h"

#include "tileset/rigging.h"
#include "tileset/spans.h"

enum {
    PIXEL_ART_MAX_SIDE = 32,
    FIRST_HEIGHT = 32,
};

/* A folder may hold a preview too, so the first image that reads wins. If none does, each says why. */
static bool load_any_sheet(Sheet *sheet, const Paths *paths, const Options *options, Problems *problems)
{
    bool loaded = paths->count == 0;
    for (int i = 0; i < paths->count && !loaded; i++) {
        loaded = sheet_load(sheet, paths->items[i], options, NULL);
    }
    for (int i = 0; i < paths->count && !loaded && problems != NULL; i++) {
        loaded = sheet_load(sheet, paths->items[i], options, problems);
    }
    return loaded;
}

/* A set that takes pictures from an atlas need have no glyphs, so a stated cell is no proof of them. */
static bool load_sheet(Sheet *sheet, const SetFiles *files, const Options *options, Problems *problems)
{
    Paths paths = spans_spare_sheets(files, options);
    const bool is_meant = options->layout != ORDER_AUTO || (options->sheets.count > 0 && paths.count > 0 &&
                                                            path_is_named_sheet(paths.items[0]));
    const bool is_in_doubt = options_speak_of_atlases(options) && !is_meant;
    const bool loaded = load_any_sheet(sheet, &paths, options, is_in_doubt ? NULL : problems);
    if (is_in_doubt && !sheet_has_letters(sheet)) {
        sheet_free(sheet);
    }
    array_free(&paths);
    return loaded || is_in_doubt;
}

static void list_clips(Tileset *set, const SetFiles *files)
{
    for (int i = 0; i < files->parts[PART_CLIPS].count; i++) {
        clip_sets_list(&set->clips, files->parts[PART_CLIPS].items[i], &set->arena, &set->late);
    }
}

/* Those of the default set wait until they are needed, as its sprites do. */
static bool load_clips(Tileset *set, const SetFiles *files, Problems *problems)
{
    const int first = set->clips.count;
    list_clips(set, files);
    return set->is_default || clip_sets_read(&set->clips, first, problems);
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
    return !set->is_default ||
           (clip_sets_read(&set->clips, 0, problems) && read_sprites(&set->own, problems));
}

bool tileset_has_atlases(const Tileset *set)
{
    return set->has_atlases;
}

Problems tileset_take_problems(Tileset *set)
{
    const Problems problems = set->late;
    set->late = (Problems){0};
    return problems;
}

/* Every set has the default's clips, and one with no sheet has its sprites too. */
static bool borrow(Tileset *set, Problems *problems)
{
    const bool has_sheet = set->glyphs.own.picture.pixels != NULL;
    SetFiles files = set_files_list(set->default_path, problems);
    list_clips(set, &files);
    const bool loaded = has_sheet || list_sprites(&set->borrowed, &files, &set->clips, problems);
    set_files_free(&files);
    return loaded;
}

/* With no sheet to go by, small bitmaps among the sprites make it a set of pixel art. */
static void choose_native_cell(Tileset *set, const Options *options, Extent cell)
{
    const Sheet *sheet = &set->glyphs.own;
    if (sheet->picture.pixels != NULL) {
        set->native = sheet_native_cell(sheet);
        set->scaling = sheet->scaling;
        return;
    }
    const bool is_from_atlas = cell.width > 0 && options_speak_of_atlases(options);
    const int side = is_from_atlas ? cell.height : sprites_smallest_bitmap(&set->own);
    const bool is_pixel_art = side >= CELL_MIN_HEIGHT && side <= PIXEL_ART_MAX_SIDE;
    set->native = cell.width > 0 ? cell : (Extent){int_max(1, side), int_max(1, side)};
    set->scaling = options->scaling;
    if (options->scaling == SCALING_AUTO) {
        set->scaling = is_pixel_art ? SCALING_SHARP : SCALING_SMOOTH;
    }
}

static bool load_sprites(Tileset *set, const SetFiles *files, const Options *options, Extent *cell,
                         Problems *problems)
{
    if (!load_clips(set, files, problems) || !list_sprites(&set->own, files, &set->clips, problems) ||
        !spans_add(&set->own, files, options, &set->glyphs.own, cell, problems)) {
        return false;
    }
    return set->is_default || read_sprites(&set->own, problems);
}

static bool load_parts(Tileset *set, const SetFiles *files, Arena *arena, Problems *problems)
{
    const Paths *yaml = &files->parts[PART_OPTIONS];
    Options options = {0};
    if (yaml->count > 0 && !options_read(&options, yaml->items[0], arena, problems)) {
        return false;
    }
    Sheet *sheet = &set->glyphs.own;
    if (!load_sheet(sheet, files, &options, problems) || (!set->is_default && !borrow(set, problems))) {
        return false;
    }
    Extent cell = {0};
    if (!load_sprites(set, files, &options, &cell, problems)) {
        return false;
    }
    sprites_warn_of_blanks(&set->own, problems);
    sheet_prepare_ink(sheet, &options);
    choose_native_cell(set, &options, cell);
    set->has_atlases = files->parts[PART_PICTURES].count >
                       (sheet->picture.pixels != NULL ? files->parts[PART_SHEETS].count : 0);
    set->glyphs.large = options.large;
    return true;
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
        tileset_forget_drawn(set);
        artwork_forget(set);
        free(set->default_path);
        problems_free(&set->late);
        cache_clear(&set->debuts);
        cache_clear(&set->stand_ins);
        array_free(&set->clips);
        arena_free(&set->arena);
        free(set);
    }
}
