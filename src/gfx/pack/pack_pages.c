/* The open page of a pack: an atlas, or all the loose pictures laid out as one. */
#include "pack/pack.h"

#include "draw/pixel.h"
#include "image/image.h"

enum {
    LOOSE_SIDE = 32,
    LOOSE_SPACING = 4,
    LOOSE_COLUMNS = 16,
};

Rect pack_loose_area(const PicturePack *pack, int index)
{
    return sheet_grid_area(&pack->atlas.grid, (Rect){index % LOOSE_COLUMNS, index / LOOSE_COLUMNS, 1, 1});
}

Point pack_cell_at(const PicturePack *pack, Point at)
{
    const SheetGrid *grid = &pack->atlas.grid;
    return (Point){
        int_clamp((at.x - grid->margin) / (grid->cell.width + grid->spacing), 0, grid->columns - 1),
        int_clamp((at.y - grid->margin) / (grid->cell.height + grid->spacing), 0, grid->rows - 1)};
}

const IndexedName *pack_loose_at(const PicturePack *pack, Point at)
{
    if (!pack_is_on_loose(pack)) {
        return NULL;
    }
    const Point cell = pack_cell_at(pack, at);
    const int index = cell.y * LOOSE_COLUMNS + cell.x;
    return index < pack->loose.names.count ? &pack->loose.names.items[index] : NULL;
}

const char *picture_pack_name_at(const PicturePack *pack, Point at)
{
    const IndexedName *name = pack_loose_at(pack, at);
    return name != NULL ? name->file : NULL;
}

static void lay_out_loose(PicturePack *pack)
{
    const int count = pack->loose.names.count;
    const SheetGrid grid = {{LOOSE_SIDE, LOOSE_SIDE}, LOOSE_COLUMNS, (count - 1) / LOOSE_COLUMNS + 1,
                            LOOSE_SPACING / 2,        LOOSE_SPACING, ORDER_ROWS};
    const int pitch = LOOSE_SIDE + LOOSE_SPACING;
    pack->atlas = (Atlas){.picture = canvas_new(grid.columns * pitch, grid.rows * pitch), .grid = grid};
    for (int i = 0; i < count; i++) {
        Canvas picture = image_load(set_files_find(&pack->files, pack->loose.names.items[i].file), NULL);
        if (picture.pixels != NULL) {
            const Canvas cell = canvas_part(&pack->atlas.picture, pack_loose_area(pack, i));
            Canvas place = picture_middle(&cell, size_fit(picture_size(&picture), grid.cell));
            picture_resample(&place, &picture, SCALING_SHARP);
        }
        canvas_free(&picture);
    }
}

/* What was guessed is stated from now on, so that the choices keep their meaning. */
static void load_atlas(PicturePack *pack, Problems *problems)
{
    AtlasOptions *options = &pack_page(pack)->options;
    if (atlas_load(&pack->atlas, set_files_find(&pack->files, options->file), options, problems)) {
        const bool is_kept = options->background.kind == BACKGROUND_ALPHA;
        pack->key = is_kept ? background_guess_key(&pack->atlas.picture) : pack->atlas.background;
        options->cell = pack->atlas.grid.cell;
        options->margin = pack->atlas.grid.margin;
        options->spacing = pack->atlas.grid.spacing;
    }
}

void picture_pack_turn_to(PicturePack *pack, int index, Problems *problems)
{
    atlas_free(&pack->atlas);
    pack->open = int_wrap(index, pack->pages.count);
    pack->key = (Background){BACKGROUND_ALPHA, PIXEL_CLEAR};
    if (pack_is_on_loose(pack)) {
        lay_out_loose(pack);
    } else {
        load_atlas(pack, problems);
    }
}

int picture_pack_count_pages(const PicturePack *pack)
{
    return pack->pages.count;
}

/* A run goes on from the end of one row to the start of the next, which no other grid could say. */
static bool has_runs(const PicturePack *pack)
{
    bool has = false;
    FOR_EACH (const SpriteSpan, choice, &pack->choices) {
        has |= choice->kind == SPAN_RUN && pack_page_has(pack_page(pack), choice);
    }
    return has;
}

PicturePage picture_pack_page(const PicturePack *pack)
{
    const SheetGrid *grid = &pack->atlas.grid;
    const bool is_loose = pack_is_on_loose(pack);
    const bool has_key = pack->key.kind != BACKGROUND_ALPHA;
    return (PicturePage){.index = pack->open,
                         .name = is_loose ? LOOSE_PAGE_NAME : pack_page(pack)->options.file,
                         .size = picture_size(&pack->atlas.picture),
                         .ruling = {grid->cell, grid->margin, grid->spacing},
                         .is_loose = is_loose,
                         .loose_count = pack->loose.names.count,
                         .is_fixed = is_loose || has_runs(pack) || pack->atlas.picture.pixels == NULL,
                         .has_key = has_key,
                         .is_keyed = has_key && pack->atlas.background.kind != BACKGROUND_ALPHA};
}

bool picture_pack_set_keyed(PicturePack *pack, bool is_keyed, Problems *problems)
{
    Page *page = pack_page(pack);
    page->options.background = is_keyed ? pack->key : (Background){BACKGROUND_ALPHA, PIXEL_CLEAR};
    page->is_listed = true;
    picture_pack_turn_to(pack, pack->open, problems);
    return pack_reload(pack, problems);
}

void picture_pack_draw_page(const PicturePack *pack, Canvas *canvas, Rect area)
{
    picture_stretch_over(canvas, area, &pack->atlas.picture);
}
