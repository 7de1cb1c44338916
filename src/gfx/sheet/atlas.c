#include "sheet/atlas.h"

#include "image/image.h"
#include "sheet/atlas_grid.h"

bool atlas_load(Atlas *atlas, const char *path, const AtlasOptions *options, Problems *problems)
{
    *atlas = (Atlas){.picture = image_load(path, problems)};
    if (atlas->picture.pixels == NULL) {
        return false;
    }
    const bool is_stated = options->background.kind != BACKGROUND_AUTO;
    atlas->background = is_stated ? options->background : background_guess_key(&atlas->picture);
    background_key(&atlas->picture, atlas->background);
    if (options->cell.width > 0) {
        atlas->grid = (SheetGrid){options->cell, .margin = options->margin, .spacing = options->spacing};
        sheet_grid_fill(&atlas->grid, picture_size(&atlas->picture));
    } else {
        atlas->grid = atlas_grid_guess(&atlas->picture);
    }
    return true;
}

void atlas_free(Atlas *atlas)
{
    canvas_free(&atlas->picture);
    *atlas = (Atlas){0};
}

static bool lies_within(Rect inner, int width, int height)
{
    return inner.x + inner.width <= width && inner.y + inner.height <= height;
}

bool atlas_holds(const Atlas *atlas, const SpriteSpan *span, const char *path, Problems *problems)
{
    const SheetGrid *grid = &atlas->grid;
    const int end = span->first + span->size.width * span->size.height;
    const Rect area = span->area;
    if (span->kind == SPAN_PIXELS && !lies_within(area, atlas->picture.width, atlas->picture.height)) {
        problems_add(problems, path, span->line, "the sprite '%s' reaches outside its sheet, which is %dx%d",
                     span->name, atlas->picture.width, atlas->picture.height);
    } else if (span->kind != SPAN_PIXELS && grid->cell.width == 0) {
        problems_add(problems, path, span->line,
                     "the sprite '%s' names a cell, but no grid can be seen in its sheet; state its 'cell'",
                     span->name);
    } else if (span->kind == SPAN_BLOCK && !lies_within(area, grid->columns, grid->rows)) {
        problems_add(problems, path, span->line,
                     "the sprite '%s' reaches column %d and row %d, counted from 0, but its sheet has %d "
                     "columns and %d rows",
                     span->name, area.x + area.width - 1, area.y + area.height - 1, grid->columns,
                     grid->rows);
    } else if (span->kind == SPAN_RUN && end > grid->columns * grid->rows) {
        problems_add(problems, path, span->line, "the sprite '%s' needs cells %d to %d, but its sheet has %d",
                     span->name, span->first, end - 1, grid->columns * grid->rows);
    } else {
        return true;
    }
    return false;
}

Extent atlas_cut_size(const Atlas *atlas, const SpriteSpan *span)
{
    const Extent cell = atlas->grid.cell;
    return span->kind == SPAN_PIXELS
               ? (Extent){span->area.width, span->area.height}
               : (Extent){span->size.width * cell.width, span->size.height * cell.height};
}

static Canvas cell_of_span(const Atlas *atlas, const SpriteSpan *span, Point at)
{
    if (span->kind == SPAN_RUN) {
        return sheet_grid_cell(&atlas->grid, &atlas->picture, span->first + at.y * span->size.width + at.x);
    }
    const Rect cell = {span->area.x + at.x, span->area.y + at.y, 1, 1};
    return canvas_part(&atlas->picture, sheet_grid_area(&atlas->grid, cell));
}

Canvas atlas_cut(const Atlas *atlas, const SpriteSpan *span)
{
    if (span->kind == SPAN_PIXELS) {
        const Canvas part = canvas_part(&atlas->picture, span->area);
        return canvas_clone(&part);
    }
    const Extent size = atlas_cut_size(atlas, span);
    const Rect cells = {0, 0, span->size.width, span->size.height};
    Canvas picture = canvas_new(size.width, size.height);
    FOR_EACH_CELL (at, cells) {
        const Canvas piece = cell_of_span(atlas, span, at);
        canvas_copy(&picture, (Point){at.x * piece.width, at.y * piece.height}, &piece);
    }
    return picture;
}
