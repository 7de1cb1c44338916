#include "sheet/cells.h"

#include "sheet/cp437.h"

void sheet_grid_fill(SheetGrid *grid, Extent sheet)
{
    const int extra = grid->spacing - 2 * grid->margin;
    grid->columns = int_max(0, sheet.width + extra) / (grid->cell.width + grid->spacing);
    grid->rows = int_max(0, sheet.height + extra) / (grid->cell.height + grid->spacing);
}

Rect sheet_grid_area(const SheetGrid *grid, Rect cells)
{
    const Extent pitch = {grid->cell.width + grid->spacing, grid->cell.height + grid->spacing};
    return (Rect){grid->margin + cells.x * pitch.width, grid->margin + cells.y * pitch.height,
                  cells.width * pitch.width - grid->spacing, cells.height * pitch.height - grid->spacing};
}

Canvas sheet_grid_cell(const SheetGrid *grid, const Canvas *sheet, int index)
{
    if (index < 0 || index >= grid->columns * grid->rows) {
        return (Canvas){0};
    }
    const Point cell = grid->order == ORDER_COLUMNS ? (Point){index / grid->rows, index % grid->rows}
                                                    : (Point){index % grid->columns, index / grid->columns};
    return canvas_part(sheet, sheet_grid_area(grid, (Rect){cell.x, cell.y, 1, 1}));
}

Canvas sheet_grid_glyph(const SheetGrid *grid, const Canvas *sheet, int glyph)
{
    switch (grid->order) {
    case ORDER_TCOD:
        return sheet_grid_cell(grid, sheet, cp437_to_tcod(glyph));
    case ORDER_UNICODE:
        return sheet_grid_cell(grid, sheet, (int)cp437_to_unicode(glyph));
    default:
        return sheet_grid_cell(grid, sheet, glyph);
    }
}
