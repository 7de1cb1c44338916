#include "hud/zoom.h"

#include "map/clutter.h"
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

Extent zoom_to_fill(Ui *ui, Rect room, Rect area)
{
    const int side =
        int_min(area.width / int_max(1, room.width - 1), area.height / int_max(1, room.height - 1));
    return tileset_zoom(ui->tiles.set, int_clamp(int_min(side, HEIGHTS[ZOOM_MAX / 2] * ui->map_scale / 100),
                                                 CELL_MIN_HEIGHT, CELL_MAX_HEIGHT));
}

Extent zoom_cell(Ui *ui, int level)
{
    const int height = HEIGHTS[level - 1] * ui->map_scale / 100;
    return tileset_zoom(ui->tiles.set, int_clamp(height, CELL_MIN_HEIGHT, CELL_MAX_HEIGHT));
}

Rect zoom_known_bounds(const View *view)
{
    Point low = view->hero.body.at;
    Point high = low;
    const Rect bounds = terrain_bounds(view->terrain);
    FOR_EACH_CELL (cell, bounds) {
        if (terrain_is_known(view->terrain, cell)) {
            low = (Point){int_min(low.x, cell.x), int_min(low.y, cell.y)};
            high = (Point){int_max(high.x, cell.x), int_max(high.y, cell.y)};
        }
    }
    return (Rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

void zoom_pan(Ui *ui, Point moved)
{
    ui->glance.pan = point_add(ui->glance.pan, moved);
    ui->glance.turn = ui_view(ui)->turn;
}

void zoom_apply_pan(Ui *ui)
{
    Glance *glance = &ui->glance;
    if (glance->turn != ui_view(ui)->turn || point_equal(glance->pan, (Point){0, 0})) {
        glance->pan = (Point){0, 0};
        return;
    }
    const Point middle = rect_center(ui->camera.clear);
    const Rect known = camera_rect(&ui->camera, zoom_known_bounds(ui_view(ui)));
    glance->pan = point_sub(middle, rect_nearest(known, point_sub(middle, glance->pan)));
    ui->camera.origin = point_add(ui->camera.origin, glance->pan);
}

void zoom_pan_to_cursor(Ui *ui, Point cursor)
{
    if (!point_equal(cursor, ui->glance.cursor) && point_equal(ui->pointer, NOWHERE)) {
        const Point before = ui->camera.origin;
        camera_include(&ui->camera, cursor);
        zoom_pan(ui, point_sub(ui->camera.origin, before));
    }
    ui->glance.cursor = cursor;
}

/* A trial's room was fitted to the window, so zooming starts from the level that is nearest to that. */
static void leave_fitted_zoom(Ui *ui)
{
    int level = 1;
    while (level < ZOOM_MAX && HEIGHTS[level - 1] * ui->map_scale / 100 < ui->camera.cell.height) {
        level++;
    }
    ui_edit_settings(ui)->zoom = level;
    ui->glance.has_zoomed = true;
}

void zoom_step(Ui *ui, int step)
{
    if (ui->run.trial != NULL && !ui->glance.has_zoomed &&
        ui->setup.settings->in_hand.device == DEVICE_TOUCH) {
        leave_fitted_zoom(ui);
    }
    const int before = zoom_cell(ui, ui->setup.settings->zoom).height;
    for (int level = ui->setup.settings->zoom + step; level >= 1 && level <= ZOOM_MAX; level += step) {
        if (zoom_cell(ui, level).height != before) {
            ui_edit_settings(ui)->zoom = level;
            return;
        }
    }
}
