#include "underfoot/gfx/authoring.h"

#include "tileset/set_files.h"
#include "tileset/tileset_private.h"
#include "underfoot/base/text.h"

#include <string.h>

enum {
    TEMPLATE_CELL = 64
};

static const char TEMPLATE_OPTIONS[] =
    "# Paint over the pictures in sprites/, at any size, or replace them with SVGs of the same names.\n"
    "# Delete those that you leave alone: the default set supplies whatever is missing.\n"
    "# To paint ground, walls and water as textures, move those of scenery/ into sprites/.\n"
    "\n"
    "cell: 64x64      # for pixel art, the size of a one-cell sprite\n"
    "scaling: smooth  # 'sharp' for pixel art, which then zooms by whole multiples\n";

static Canvas draw_atlas(Glyphs *glyphs)
{
    const Extent cell = glyphs->own.grid.cell;
    Canvas atlas = canvas_new(cell.width * ATLAS_SIDE, cell.height * ATLAS_SIDE);
    for (int glyph = 0; glyph < GLYPHS; glyph++) {
        Canvas place = cp437_cell(&atlas, glyph);
        glyphs_draw(glyphs, &place, glyph);
    }
    return atlas;
}

bool authoring_inspect(const char *path, const char *shipped, Inspection *inspection, Problems *problems)
{
    Tileset *set = tileset_load(path, shipped, problems);
    if (set == NULL) {
        return false;
    }
    const Sheet *sheet = &set->glyphs.own;
    const bool has_sheet = sheet->picture.pixels != NULL;
    if (has_sheet) {
        const GlyphOrder order = sheet->grid.order == ORDER_UNICODE ? ORDER_ROWS : sheet->grid.order;
        *inspection = (Inspection){sheet->grid.cell, ORDER_NAMES[order],
                                   BACKGROUND_NAMES[sheet->background.kind], draw_atlas(&set->glyphs)};
    } else {
        problems_add(problems, path, 0, "the set reads well, but has no sheet or font to inspect");
    }
    tileset_free(set);
    return has_sheet;
}

static bool export_subject(Tileset *set, const Subject *subject, const char *folder, Problems *problems)
{
    const Extent size = {int_max(1, subject->shape.width) * TEMPLATE_CELL,
                         int_max(1, subject->shape.height) * TEMPLATE_CELL};
    char name[SPRITE_NAME_SIZE];
    sprite_name(name, subject->look, subject->sprite, subject->sides);
    if (subject->variant > 0) {
        text_append(name, sizeof name, ".%d", (int)subject->variant + 1);
    }
    char *path = text_format("%s/%s.png", folder, name);
    const bool saved = canvas_save_png(&tileset_icon(set, subject, size)->picture, path, problems);
    free(path);
    return saved;
}

static bool write_template(Tileset *set, const char *folder, const Subject *subjects, int count,
                           Problems *problems)
{
    char *sprites = path_join(folder, SPRITES_FOLDER);
    char *options = path_join(folder, OPTIONS_FILE);
    bool written = folder_make(sprites, problems) &&
                   file_write(options, TEMPLATE_OPTIONS, strlen(TEMPLATE_OPTIONS), problems);
    for (int i = 0; written && i < count; i++) {
        written = subjects[i].sprite == NULL || export_subject(set, &subjects[i], sprites, problems);
    }
    free(options);
    free(sprites);
    return written;
}

static Tileset *load_default(const char *shipped, Problems *problems)
{
    char *path = path_join(shipped, TILESET_DEFAULT);
    Tileset *set = tileset_load(path, shipped, problems);
    free(path);
    return set;
}

bool authoring_export(const char *folder, const char *shipped, const Subject *subjects, int count,
                      Problems *problems)
{
    Paths existing = folder_list(folder);
    const bool is_empty = existing.count == 0;
    paths_free(&existing);
    if (!is_empty) {
        problems_add(problems, folder, 0,
                     "the folder is not empty; name a new one, so that nothing is overwritten");
        return false;
    }
    Tileset *set = load_default(shipped, problems);
    const bool written = set != NULL && write_template(set, folder, subjects, count, problems);
    tileset_free(set);
    return written;
}

bool authoring_export_scenery(const char *folder, const char *shipped, const Subject *textures, int count,
                              Problems *problems)
{
    Tileset *set = load_default(shipped, problems);
    char *scenery = path_join(folder, SCENERY_FOLDER);
    bool written = set != NULL && folder_make(scenery, problems);
    for (int i = 0; written && i < count; i++) {
        written = tileset_source(set, &textures[i]) == SOURCE_NONE ||
                  export_subject(set, &textures[i], scenery, problems);
    }
    free(scenery);
    tileset_free(set);
    return written;
}
