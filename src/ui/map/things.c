#include "map/things.h"

static int toward_plain(int light)
{
    return (light + 2 * LIGHT_PLAIN) / 3;
}

Paint paint_thing(const Scene *scene, Point cell, Color tint)
{
    Paint paint = scene_paint(scene, cell, tint);
    for (int corner = 0; corner < CORNERS && view_sees(scene->view, cell); corner++) {
        const Light light = paint.light[corner];
        paint.light[corner] =
            (Light){toward_plain(light.red), toward_plain(light.green), toward_plain(light.blue)};
    }
    return paint;
}

void paint_act(Paint *paint, const Acting *acting, Color flash)
{
    paint->flash_color = flash;
    paint->flash = (int)(acting->flash * 200);
    paint->opacity = (int)((float)paint->opacity * (1 - acting->fade));
}

void draw_subject(const Scene *scene, const Subject *subject, Point cell, Point offset, const Paint *paint)
{
    const Rect rect = camera_cell_rect(&scene->camera, cell);
    tile_draw(scene->frame->canvas, tileset_tile(scene->tiles, subject),
              (Point){rect.x + offset.x, rect.y + offset.y}, paint);
}

void draw_tiny(const Scene *scene, const Subject *subject, Point cell, Point offset, const Paint *paint)
{
    const Rect rect = camera_cell_rect(&scene->camera, cell);
    const Extent small = {int_max(1, rect.width * TINY_PERCENT / 100), rect.height * TINY_PERCENT / 100};
    const Point at = {rect.x + (rect.width - small.width) / 2, rect.y + (rect.height - small.height) * 2 / 3};
    tile_draw(scene->frame->canvas, tileset_icon(scene->tiles, subject, small), point_add(at, offset), paint);
}
