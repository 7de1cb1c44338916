#include "draw/dirty_cells.h"

#include <string.h>

struct DirtyCells {
    CellGrid grid; /* zeroed while nothing is known */
    Rect cells;
    ARRAY(CellHash) hashes; /* in row-major order */
};

DirtyCells *dirty_cells_create(void)
{
    return NEW(DirtyCells, 1);
}

void dirty_cells_free(DirtyCells *dirty_cells)
{
    array_free(&dirty_cells->hashes);
    free(dirty_cells);
}

void dirty_cells_forget(DirtyCells *dirty_cells)
{
    dirty_cells->grid = (CellGrid){0};
}

Rect grid_cells_under(const CellGrid *grid, Rect area)
{
    const Point from = point_sub((Point){area.x, area.y}, grid->origin);
    const Point first = {int_divide_down(from.x, grid->cell.width),
                         int_divide_down(from.y, grid->cell.height)};
    return (Rect){first.x, first.y, int_divide_down(from.x + area.width - 1, grid->cell.width) - first.x + 1,
                  int_divide_down(from.y + area.height - 1, grid->cell.height) - first.y + 1};
}

void dirty_cells_note_overdraw(DirtyCells *dirty_cells, Rect area)
{
    if (rects_meet(dirty_cells->grid.area, area)) {
        const Rect all = dirty_cells->cells;
        const Rect covered =
            grid_cells_under(&dirty_cells->grid, rect_intersection(dirty_cells->grid.area, area));
        FOR_EACH_CELL (cell, covered) {
            dirty_cells->hashes.items[(cell.y - all.y) * all.width + cell.x - all.x] = OVERDRAWN;
        }
    }
}

CellHash *dirty_cells_hashes(DirtyCells *dirty_cells, const CellGrid *grid)
{
    if (memcmp(&dirty_cells->grid, grid, sizeof *grid) != 0) {
        dirty_cells->grid = *grid;
        dirty_cells->cells = grid_cells_under(grid, grid->area);
        array_reserve(&dirty_cells->hashes, rect_area(dirty_cells->cells));
        dirty_cells_note_overdraw(dirty_cells, grid->area);
    }
    return dirty_cells->hashes.items;
}
