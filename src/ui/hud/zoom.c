#include "hud/zoom.h"

#include "shell/state.h"

static const int HEIGHTS[ZOOM_MAX] = {14, 20, 28, 36, 44, 52, 62, 76, 96};

static bool fits(Extent cell, Rect cells, Rect area)
{
    return cells.width * cell.width <= area.width && cells.height * cell.height <= area.height;
}

bool zoom_shows_room(Extent cell, Rect room, Rect area)
{
    return fits(cell, rect_grow(room, -1), area);
}

Extent zoom_to_fit(Ui *ui, Rect cells, Rect area)
{
    for (int level = ZOOM_MAX - 1; level > 1; level--) {
        const int side = HEIGHTS[level - 1] * ui->map_scale / 100;
        if (fits((Extent){side, side}, cells, area)) {
            return zoom_cell(ui, level);
        }
    }
    return zoom_cell(ui, ui->setup.settings->zoom);
}

Extent zoom_cell(Ui *ui, int level)
{
    const int height = HEIGHTS[level - 1] * ui->map_scale / 100;
    return tileset_zoom(ui->tiles.set, int_clamp(height, CELL_MIN_HEIGHT, CELL_MAX_HEIGHT));
}

void zoom_step(Ui *ui, int step)
{
    const int before = zoom_cell(ui, ui->setup.settings->zoom).height;
    for (int level = ui->setup.settings->zoom + step; level >= 1 && level <= ZOOM_MAX; level += step) {
        if (zoom_cell(ui, level).height != before) {
            ui_edit_settings(ui)->zoom = level;
            return;
        }
    }
}
