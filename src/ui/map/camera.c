#include "map/camera.h"

Camera camera_on(Rect area, Extent cell, Point focus)
{
    Camera camera = {.area = area, .clear = area, .cell = cell};
    camera.origin = point_sub(rect_center(area), camera_offset(&camera, focus));
    return camera;
}

/* How far a span must move to lie within another. */
static int shift_into(int start, int length, int outer_start, int outer_length)
{
    return int_clamp(start, outer_start, outer_start + outer_length - length) - start;
}

void camera_include(Camera *camera, Point cell)
{
    const Rect wanted = camera_rect(camera, rect_around(cell, 1));
    camera->origin.x += shift_into(wanted.x, wanted.width, camera->clear.x, camera->clear.width);
    camera->origin.y += shift_into(wanted.y, wanted.height, camera->clear.y, camera->clear.height);
}

Point camera_cell_at(const Camera *camera, Point pixel)
{
    const Point way = point_sub(pixel, camera->origin);
    return (Point){int_divide_down(way.x, camera->cell.width), int_divide_down(way.y, camera->cell.height)};
}

Rect camera_rect(const Camera *camera, Rect cells)
{
    const Extent cell = camera->cell;
    return (Rect){camera->origin.x + cells.x * cell.width, camera->origin.y + cells.y * cell.height,
                  cells.width * cell.width, cells.height * cell.height};
}

Rect camera_cell_rect(const Camera *camera, Point cell)
{
    return camera_rect(camera, (Rect){cell.x, cell.y, 1, 1});
}

Point camera_offset(const Camera *camera, Point fine)
{
    return (Point){fine.x * camera->cell.width / FINE, fine.y * camera->cell.height / FINE};
}

static Spot in_pixels(const Camera *camera, Spot way)
{
    return (Spot){way.x * (float)camera->cell.width, way.y * (float)camera->cell.height};
}

Spot camera_spot(const Camera *camera, Spot place)
{
    return spot_add(spot_of(camera->origin), in_pixels(camera, place));
}

Point camera_way(const Camera *camera, Spot way)
{
    return spot_round(in_pixels(camera, way));
}
