#include "tileset/spans.h"

enum {
    FREE_CELL = 32 /* for sprites that are given in pixels, in a set with no other cell */
};

typedef struct Cutter {
    Sprites *sprites;
    const SetFiles *files;
    const Options *options;
    Problems *problems;
    Extent cell;
    int64_t pixels; /* cut so far */
} Cutter;

typedef struct PlacedSpan {
    const SpriteSpan *span;
    const char *path;
} PlacedSpan;

const char *span_path(const SpriteSpan *span, const SetFiles *files, const Options *options)
{
    if (span->file != NULL) {
        return set_files_find(files, span->file);
    }
    if (options->sheets.count > 0) {
        return set_files_find(files, options->sheets.items[0].file);
    }
    return files->parts[PART_SHEETS].count > 0 ? files->parts[PART_SHEETS].items[0] : NULL;
}

AtlasOptions span_atlas_options(const char *path, const SetFiles *files, const Options *options)
{
    FOR_EACH (const AtlasOptions, sheet, &options->sheets) {
        if (set_files_find(files, sheet->file) == path) {
            return *sheet;
        }
    }
    return (AtlasOptions){NULL, options->cell, options->margin, options->spacing, options->background, 0};
}

static bool is_named(const char *path, const Options *options)
{
    bool is_found = false;
    FOR_EACH (const AtlasOptions, sheet, &options->sheets) {
        is_found |= text_same(sheet->file, path_name(path));
    }
    FOR_EACH (const SpriteSpan, span, &options->sprites) {
        is_found |= span->file != NULL && text_same(span->file, path_name(path));
    }
    return is_found;
}

Paths spans_spare_sheets(const SetFiles *files, const Options *options)
{
    Paths spare = {0};
    FOR_EACH (char *const, path, &files->parts[PART_SHEETS]) {
        if (options->glyphs != GLYPHS_NONE && !is_named(*path, options)) {
            array_push(&spare, *path);
        }
    }
    return spare;
}

static const char *options_path(const Cutter *cutter)
{
    return cutter->files->parts[PART_OPTIONS].items[0];
}

Canvas span_cut(const Atlas *atlas, const SpriteSpan *span, Extent cell)
{
    Canvas picture = atlas_cut(atlas, span);
    const Extent least = cell.width > 0 ? cell : (Extent){FREE_CELL, FREE_CELL};
    if (span->kind != SPAN_PIXELS || picture.width > least.width || picture.height > least.height ||
        picture_is_opaque(&picture)) {
        return picture;
    }
    Canvas padded = canvas_new(least.width, least.height);
    canvas_copy(&padded, (Point){(least.width - picture.width) / 2, (least.height - picture.height) / 2},
                &picture);
    canvas_free(&picture);
    return padded;
}

static bool may_cut(Cutter *cutter, const Atlas *atlas, const SpriteSpan *span)
{
    if (!atlas_holds(atlas, span, options_path(cutter), cutter->problems)) {
        return false;
    }
    const Extent size = atlas_cut_size(atlas, span);
    cutter->pixels +=
        (int64_t)int_max(size.width, cutter->cell.width) * int_max(size.height, cutter->cell.height);
    const bool has_room = cutter->pixels <= (int64_t)SPANS_MAX_MEGAPIXELS << 20;
    if (!has_room) {
        problems_add(cutter->problems, options_path(cutter), span->line,
                     "the sprites come to more than the limit of %d megapixels", SPANS_MAX_MEGAPIXELS);
    }
    return has_room;
}

/* `unblended` is a background that was removed as it is from glyphs, which leaves art translucent. */
static bool cut(Cutter *cutter, const Atlas *atlas, const SpriteSpan *span, const Background *unblended)
{
    if (!may_cut(cutter, atlas, span)) {
        return false;
    }
    Canvas picture = span_cut(atlas, span, cutter->cell);
    if (unblended != NULL) {
        background_restore_art(&picture, *unblended);
    }
    sprites_add(cutter->sprites, span->name, options_path(cutter),
                (Sprite){.picture = picture, .line = span->line, .is_mirrored = span->mirror});
    return true;
}

static bool fail_missing(const Cutter *cutter, const char *file, int line)
{
    if (file == NULL) {
        problems_add(cutter->problems, options_path(cutter), line,
                     "the set has no sheet to take this sprite from");
        return false;
    }
    Suggestion suggestion = {.typed = file};
    FOR_EACH (char *const, path, &cutter->files->parts[PART_PICTURES]) {
        suggestion_offer(&suggestion, set_files_name(cutter->files, *path));
    }
    if (suggestion.best != NULL) {
        problems_add(cutter->problems, options_path(cutter), line,
                     "the set has no image '%s'; did you mean '%s'?", file, suggestion.best);
    } else {
        problems_add(cutter->problems, options_path(cutter), line, "the set has no image '%s'", file);
    }
    return false;
}

static void offer_cell(Cutter *cutter, Extent cell)
{
    cutter->cell = cutter->cell.width > 0 ? cutter->cell : cell;
}

static int compare_places(const void *a, const void *b)
{
    const PlacedSpan *first = a;
    const PlacedSpan *second = b;
    const int by_path = strcmp(first->path, second->path);
    return by_path != 0 ? by_path : (first->span > second->span) - (first->span < second->span);
}

/* The spans are sorted by path, so that each image is read once and only one is held. */
static bool cut_from_atlases(Cutter *cutter, const PlacedSpan *spans, int count)
{
    Atlas atlas = {0};
    bool is_cut = true;
    for (int i = 0; i < count && is_cut; i++) {
        if (i == 0 || spans[i].path != spans[i - 1].path) {
            const AtlasOptions options = span_atlas_options(spans[i].path, cutter->files, cutter->options);
            atlas_free(&atlas);
            is_cut = atlas_load(&atlas, spans[i].path, &options, cutter->problems);
            offer_cell(cutter, atlas.grid.cell);
        }
        is_cut = is_cut && cut(cutter, &atlas, spans[i].span, NULL);
    }
    atlas_free(&atlas);
    return is_cut;
}

static bool check_sheets(const Cutter *cutter)
{
    FOR_EACH (const AtlasOptions, sheet, &cutter->options->sheets) {
        if (set_files_find(cutter->files, sheet->file) == NULL) {
            return fail_missing(cutter, sheet->file, sheet->line);
        }
    }
    return true;
}

bool spans_add(Sprites *sprites, const SetFiles *files, const Options *options, const Sheet *glyphs,
               Extent *cell, Problems *problems)
{
    Cutter cutter = {sprites, files, options, problems, options->cell, 0};
    ARRAY(PlacedSpan) placed = {0};
    bool is_added = check_sheets(&cutter);
    for (int i = 0; i < options->sprites.count && is_added; i++) {
        const SpriteSpan *span = &options->sprites.items[i];
        const char *path = span_path(span, files, options);
        if (span->file == NULL && glyphs->picture.pixels != NULL) {
            const Atlas atlas = {glyphs->picture, glyphs->grid, glyphs->background};
            is_added = cut(&cutter, &atlas, span, &glyphs->background);
        } else if (path == NULL) {
            is_added = fail_missing(&cutter, span->file, span->line);
        } else if (span->kind == SPAN_FILE) {
            sprites_add(sprites, span->name, path, (Sprite){.is_mirrored = span->mirror, .is_unread = true});
        } else {
            array_push(&placed, (PlacedSpan){span, path});
            offer_cell(&cutter, span_atlas_options(path, files, options).cell);
        }
    }
    array_sort(&placed, compare_places);
    is_added = is_added && cut_from_atlases(&cutter, placed.items, placed.count);
    if (placed.count > 0) {
        offer_cell(&cutter, (Extent){FREE_CELL, FREE_CELL});
    }
    array_free(&placed);
    *cell = cutter.cell;
    return is_added;
}
