#include "map/scene.h"

#include "motion/acting.h"

static const Light MEMORY = {146, 152, 196};
static const Light HIGH_CONTRAST_MEMORY = {164, 170, 200};

static bool is_in_area(const void *area, Point cell)
{
    return area_has(area, cell);
}

static bool is_in_body(const void *body, Point cell)
{
    return body_covers(body, cell);
}

Region region_of_area(const Area *area)
{
    return (Region){{area->origin.x, area->origin.y, AREA_SIDE, AREA_SIDE}, is_in_area, .context = area};
}

Region region_of_body(const Body *body)
{
    return (Region){body_bounds(body), is_in_body, .context = body};
}

static Rect region_cell_rect(const Scene *scene, Region region, Point cell)
{
    Rect rect = camera_cell_rect(&scene->camera, cell);
    rect.x += region.offset.x;
    rect.y += region.offset.y;
    return rect;
}

void scene_fill(const Scene *scene, Region region, Color color, int opacity)
{
    const Rect cells = rect_intersection(region.bounds, scene->cells);
    FOR_EACH_CELL (cell, cells) {
        if (region.has(region.context, cell)) {
            draw_fill(scene->frame->canvas, region_cell_rect(scene, region, cell), color, opacity);
        }
    }
}

void scene_outline(const Scene *scene, Region region, int thickness, Color color, int opacity)
{
    const Rect cells = rect_intersection(region.bounds, scene->cells);
    FOR_EACH_CELL (cell, cells) {
        if (!region.has(region.context, cell)) {
            continue;
        }
        Rect rest = region_cell_rect(scene, region, cell);
        for (Direction side = NORTH; side <= WEST; side++) {
            if (!region.has(region.context, point_step(cell, side))) {
                draw_fill(scene->frame->canvas, cut_side(&rest, side, thickness), color, opacity);
            }
        }
    }
}

Point scene_body_offset(const Scene *scene, const CreatureView *creature)
{
    const Acting acting = acting_of(scene->motion, scene->view, creature);
    return camera_way(&scene->camera, (Spot){acting.slide.x, acting.slide.y - acting.lift});
}

Rect scene_core_rect(const Scene *scene, const CreatureView *creature)
{
    const Point offset = scene_body_offset(scene, creature);
    const Rect rect = camera_rect(&scene->camera, shape_bounds(creature->body.size.shape, creature->body.at));
    return (Rect){rect.x + offset.x, rect.y + offset.y, rect.width, rect.height};
}

Paint scene_paint(const Scene *scene, Point cell, Color tint)
{
    Paint paint = paint_plain(tint);
    if (view_sees(scene->view, cell)) {
        lighting_paint(&scene->lighting, cell, &paint);
    } else {
        paint.grey = FULL / 3;
        paint_set_light(&paint, scene->frame->high_contrast ? HIGH_CONTRAST_MEMORY : MEMORY);
    }
    return paint;
}

void scene_text(const Scene *scene, Point center, int percent, Pen pen, const char *text)
{
    pen.size = int_max(px(scene->frame, 10), scene->camera.cell.height * percent / 100);
    const Point at = {center.x - pen_width(&pen, text) / 2, center.y - pen_line_height(&pen) / 2};
    pen.has_outline = true;
    pen_draw(&pen, scene->frame->canvas, at, text);
}
