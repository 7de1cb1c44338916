#include "map/tall_props.h"

#include "subjects.h"

static bool matters(const View *view, Point cell)
{
    bool is_used = view_body_at(view, cell) != NULL || terrain_at(view->terrain, cell)->burns > 0;
    FOR_EACH (const ItemView, item, &view->items) {
        is_used |= point_equal(item->at, cell);
    }
    FOR_EACH (const MarkView, mark, &view->marks) {
        is_used |= area_has(&mark->cells, cell);
    }
    return is_used;
}

bool scene_draw_tall_prop(const Scene *scene, const CreatureView *prop, Point at, Paint paint)
{
    const TallName name = tall_name(prop->def);
    const Subject plain = subject_of(&prop->def->label);
    Subject tall = subject_of_tall(&name);
    const Source source = tileset_source(scene->tiles, &tall);
    if (source == SOURCE_NONE || source < tileset_source(scene->tiles, &plain)) {
        return false;
    }
    tall.cell.y = 1;
    tile_draw(scene->frame->canvas, tileset_tile(scene->tiles, &tall), at, &paint);
    /* Its top is faint where it would hide something. */
    paint.opacity =
        matters(scene->view, point_step(prop->body.at, NORTH)) ? paint.opacity / 3 : paint.opacity;
    paint.light[CORNER_BOTTOM_LEFT] = paint.light[CORNER_TOP_LEFT];
    paint.light[CORNER_BOTTOM_RIGHT] = paint.light[CORNER_TOP_RIGHT];
    tall.cell.y = 0;
    tile_draw(scene->frame->canvas, tileset_tile(scene->tiles, &tall),
              (Point){at.x, at.y - scene->camera.cell.height}, &paint);
    return true;
}
