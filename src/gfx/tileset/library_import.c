/* Searches a download for what is usable: a whole set, or else glyph sheets, pictures and fonts. */
#include "tileset/library_private.h"

#include "image/image.h"
#include "sheet/sheet_grid.h"
#include "tileset/set_files.h"
#include "tileset/survey.h"
#include "underfoot/base/text.h"
#include "underfoot/base/zip.h"

enum {
    MOST_SHEETS = 24, /* that one search installs, since the list of sets has to stay usable */
    MANY_PICTURES = 16,
    KNOWN_SHARE = 3, /* one in so many names of a set's sprites/ is known to the game */
};

typedef struct Search {
    const Library *library;
    const NameTests *tests;
    Problems *problems;
    const char *name; /* for what is at the root */
    char *root;       /* ends in a separator */
    Paths files;
} Search;

static bool is_of_interest(const char *path)
{
    return (path_is_picture(path) || path_is_sheet(path) || path_is_options(path)) &&
           strstr(path, "/" MACOS_LITTER "/") == NULL;
}

static Import install(const Search *search, const char *path)
{
    char *trimmed = path_trim(path);
    const char *name = strcmp(path, search->root) == 0 ? search->name : path_name(trimmed);
    char *place = library_install_as(search->library, path, name, search->problems);
    free(trimmed);
    return (Import){.path = place, .count = place != NULL};
}

static bool has_known_sprites(const Search *search, const char *folder)
{
    SetFiles files = set_files_list(folder, NULL);
    int known = 0;
    FOR_EACH (char *const, sprite, &files.parts[PART_SPRITES]) {
        char *name = text_format("%.*s", library_stem_length(path_name(*sprite)), path_name(*sprite));
        known += search->tests->is_sprite(search->tests->context, name);
        free(name);
    }
    /* The pieces of a rig have names of their own. */
    const bool is_set = known > 0 && (known * KNOWN_SHARE >= files.parts[PART_SPRITES].count ||
                                      files.parts[PART_RIGS].count > 0);
    set_files_free(&files);
    return is_set;
}

/* The folder of the set that this file would belong to, if the file is of a kind to mark one. */
static char *set_marked_by(const char *file, const char *root)
{
    char *folder = path_folder(file);
    if (path_is_options(file)) {
        return folder;
    }
    const bool is_sprite = strlen(folder) > strlen(root) && text_ends_with(folder, "/" SPRITES_FOLDER "/");
    if (is_sprite) {
        folder[strlen(folder) - strlen(SPRITES_FOLDER "/")] = '\0';
        return folder;
    }
    free(folder);
    return NULL;
}

/* The outermost, or NULL. The files of one folder come together, so each folder is judged once. */
static char *find_whole_set(const Search *search)
{
    char *best = NULL;
    char *judged = NULL;
    FOR_EACH (char *const, file, &search->files) {
        char *folder = set_marked_by(*file, search->root);
        if (folder == NULL) {
            continue;
        }
        const bool is_fresh = judged == NULL || strcmp(folder, judged) != 0;
        if ((best == NULL || strlen(folder) < strlen(best)) &&
            (path_is_options(*file) || (is_fresh && has_known_sprites(search, folder)))) {
            free(best);
            best = text_format("%s", folder);
        }
        free(judged);
        judged = folder;
    }
    free(judged);
    return best;
}

/* A sheet that is plainly what its folder is for takes the folder's name. */
static Import install_sheet(const Search *search, const char *path, bool is_alone)
{
    char *folder = path_folder(path);
    const bool is_the_folder = path_is_named_sheet(path) || (is_alone && strcmp(folder, search->root) == 0);
    const Import import = install(search, is_the_folder ? folder : path);
    free(folder);
    return import;
}

static void add_import(Import *total, Import more)
{
    total->count += more.count;
    if (total->path == NULL) {
        total->path = more.path;
    } else {
        free(more.path);
    }
}

static void install_sheets(const Search *search, const Survey *survey, ImageUse use, Import *total)
{
    const bool is_alone = total->count == 0 && survey->counts[use] == 1;
    int tried = 0;
    FOR_EACH (const SurveyedImage, image, &survey->images) {
        if (image->use == use && tried++ < MOST_SHEETS) {
            add_import(total, install_sheet(search, image->path, is_alone));
        }
    }
    if (tried > MOST_SHEETS) {
        problems_warn(search->problems, search->root, 0,
                      "only the first %d of its %d sheets were installed; drop any other by itself",
                      MOST_SHEETS, tried);
    }
}

/* Of the deepest folder that holds them all. */
static size_t shared_root_length(const Paths *files)
{
    const char *first = files->items[0];
    size_t length = (size_t)(path_name(first) - first);
    FOR_EACH (char *const, file, files) {
        while (length > 0 &&
               (strncmp(*file, first, length) != 0 || !platform_is_separator(first[length - 1]))) {
            length--;
        }
    }
    return length;
}

static Import install_pictures(const Search *search, const Survey *survey)
{
    Paths files = {0};
    FOR_EACH (const SurveyedImage, image, &survey->images) {
        if (image->use <= IMAGE_LOOSE) {
            char *copy = text_format("%s", image->path);
            array_push(&files, copy);
        }
    }
    Import import = {0};
    if (files.count > 0) {
        const Haul haul = {search->name, &files, shared_root_length(&files)};
        import = library_install_pack(search->library, &haul, search->problems);
    }
    paths_free(&files);
    return import;
}

/* A sheet with a wide margin is refused with the lines that would describe it, which is more help. */
static bool is_odd_glyph_sheet(const char *path)
{
    Canvas picture = image_load(path, NULL);
    bool is_odd = false;
    if (picture.pixels != NULL) {
        Background guesses[BACKGROUND_GUESSES];
        background_guess(&picture, guesses);
        is_odd = sheet_grid_may_hold_glyphs(&picture, guesses[0].pixel);
    }
    canvas_free(&picture);
    return is_odd;
}

/* Beside a glyph sheet or a font, a few solid pictures are only its previews. */
static bool is_pack(const Survey *survey)
{
    const int *counts = survey->counts;
    if (counts[IMAGE_GLYPHS] + counts[IMAGE_FONT] > 0) {
        return counts[IMAGE_SPRITE_GRID] > 0 || counts[IMAGE_LOOSE] >= MANY_PICTURES;
    }
    return survey->images.count > 1 ||
           (survey->images.count == 1 && !is_odd_glyph_sheet(survey->images.items[0].path));
}

static Import install_parts(const Search *search)
{
    Survey survey;
    Import import = {0};
    const int before = search->problems->count;
    if (survey_images(&survey, search->root, &search->files, search->problems)) {
        import = is_pack(&survey) ? install_pictures(search, &survey) : import;
        install_sheets(search, &survey, IMAGE_GLYPHS, &import);
        if (import.count == 0) {
            install_sheets(search, &survey, IMAGE_FONT, &import);
        }
    }
    array_free(&survey.images);
    if (import.count > 0 || search->problems->count > before) {
        return import;
    }
    if (search->files.count == 0) {
        problems_add(search->problems, search->root, 0, "it holds no sheet, font, picture or " OPTIONS_FILE);
        return import;
    }
    /* Loading it says what is wrong with it. */
    return install(search, search->files.items[0]);
}

static Import search_folder(Search *search, const char *path)
{
    search->root = path_join(path, "");
    if (!folder_find_files(search->root, is_of_interest, &search->files, search->problems)) {
        return (Import){0};
    }
    char *set = find_whole_set(search);
    const Import import = set != NULL ? install(search, set) : install_parts(search);
    free(set);
    return import;
}

static Import search_zip(Search *search, const char *path)
{
    Zip *zip = zip_open(path, search->problems);
    const Import import = zip != NULL ? search_folder(search, zip_root(zip)) : (Import){0};
    zip_close(zip);
    return import;
}

static Import search_file(Search *search, const char *path)
{
    Survey survey;
    char *copy = text_format("%s", path);
    search->root = path_folder(path);
    array_push(&search->files, copy);
    const bool is_atlas = survey_images(&survey, path, &search->files, NULL) &&
                          survey.images.items[0].use <= IMAGE_LOOSE && is_pack(&survey);
    const Import import = is_atlas ? install_pictures(search, &survey) : install(search, path);
    array_free(&survey.images);
    return import;
}

Import library_import(const Library *library, const char *path, const NameTests *tests, Problems *problems)
{
    char *source = path_trim(path);
    const bool is_folder = folder_exists(source);
    const char *name = path_name(source);
    char *stem = text_format("%.*s", is_folder ? (int)strlen(name) : library_stem_length(name), name);
    Search search = {library, tests, problems, stem, NULL, {0}};
    Import import;
    if (is_folder) {
        import = search_folder(&search, source);
    } else {
        import = file_is_zip(source) ? search_zip(&search, source) : search_file(&search, source);
    }
    paths_free(&search.files);
    free(search.root);
    free(stem);
    free(source);
    return import;
}
