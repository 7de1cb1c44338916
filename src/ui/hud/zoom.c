#include "hud/zoom.h"

#include "shell/state.h"

Extent zoom_cell(Ui *ui, int level)
{
    static const int HEIGHTS[ZOOM_MAX] = {14, 20, 28, 36, 44, 52, 62, 76, 96};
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
