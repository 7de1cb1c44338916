#include "ledger.h"

#include <string.h>

struct Ledger {
    Grid grid; /* zeroed while nothing is known */
    Rect cells;
    ARRAY(Entry) entries; /* in row-major order */
};

Ledger *ledger_create(void)
{
    return NEW(Ledger, 1);
}

void ledger_free(Ledger *ledger)
{
    array_free(&ledger->entries);
    free(ledger);
}

void ledger_forget(Ledger *ledger)
{
    ledger->grid = (Grid){0};
}

Rect grid_cells_under(const Grid *grid, Rect area)
{
    const Point from = point_sub((Point){area.x, area.y}, grid->origin);
    const Point first = {int_divide_down(from.x, grid->cell.width),
                         int_divide_down(from.y, grid->cell.height)};
    return (Rect){first.x, first.y, int_divide_down(from.x + area.width - 1, grid->cell.width) - first.x + 1,
                  int_divide_down(from.y + area.height - 1, grid->cell.height) - first.y + 1};
}

void ledger_note_overdraw(Ledger *ledger, Rect area)
{
    if (rects_meet(ledger->grid.area, area)) {
        const Rect all = ledger->cells;
        const Rect covered = grid_cells_under(&ledger->grid, rect_intersection(ledger->grid.area, area));
        FOR_EACH_CELL (cell, covered) {
            ledger->entries.items[(cell.y - all.y) * all.width + cell.x - all.x] = OVERDRAWN;
        }
    }
}

Entry *ledger_entries(Ledger *ledger, const Grid *grid)
{
    if (memcmp(&ledger->grid, grid, sizeof *grid) != 0) {
        ledger->grid = *grid;
        ledger->cells = grid_cells_under(grid, grid->area);
        array_reserve(&ledger->entries, rect_area(ledger->cells));
        ledger_note_overdraw(ledger, grid->area);
    }
    return ledger->entries.items;
}
