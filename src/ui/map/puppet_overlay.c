/* A variant's emblem, strewn over the figure that has it. */
#include "map/puppet.h"
#include "subjects.h"

enum {
    OVERLAY_PERCENT = 70,
    /* Of a cell of the picture, that must be drawn on for it to carry an overlay. */
    OVERLAY_INK_PERCENT = 45,
    GLYPH_OVERLAY_PERCENT = 60,
};

static bool covers_block(Shape shape, Point cell)
{
    return shape_has(shape, cell) && shape_has(shape, point_step(cell, EAST)) &&
           shape_has(shape, point_step(cell, SOUTH)) && shape_has(shape, point_step(cell, SOUTH_EAST));
}

/* In pixels: the lower right of what is drawn in that cell of the figure. False if there is too little. */
static bool find_overlay_place(const Puppet *puppet, const Figure *figure, Point piece, Point *place)
{
    const Body *body = &puppet->creature->body;
    const Shape shape = body->size.shape;
    const Rect rect = camera_cell_rect(&puppet->scene->camera, point_add(body->at, piece));
    if (figure->is_glyph) {
        /* Between glyphs, or along the top of a body that is one cell thick. */
        const bool is_thin = shape.width == 1 || shape.height == 1;
        *place = (Point){rect.x + rect.width, rect.y + (is_thin ? 0 : rect.height)};
        return (piece.x + piece.y) % 2 == 0 &&
               (is_thin ? shape_has(shape, piece) : covers_block(shape, piece));
    }
    const Rect ink = figure_tile(figure, piece)->ink;
    /* Outward of the middle, where the face is. */
    const int across = 2 * piece.x + 1 < shape.width ? ink.width / 3 : ink.width * 2 / 3;
    *place = (Point){rect.x + ink.x + across, rect.y + ink.y + ink.height / 2};
    const int pitch = shape_count(shape) > 9 ? 3 : 2;
    return int_wrap(piece.x + piece.y, pitch) == (shape_count(shape) > 1 ? 1 : 0) &&
           100 * rect_area(ink) >= OVERLAY_INK_PERCENT * rect_area(rect);
}

/* Here and there on the figure as it is posed. */
void puppet_draw_overlay(const Puppet *puppet, Point offset)
{
    const Scene *scene = puppet->scene;
    const CreatureView *creature = puppet->creature;
    const OverlayName name = overlay_name(creature->def->variant);
    const Subject subject = subject_of_overlay(creature->def->variant, &name);
    const int percent = tileset_is_glyph(scene->tiles, &subject) ? GLYPH_OVERLAY_PERCENT : OVERLAY_PERCENT;
    const Extent size = {int_max(1, scene->camera.cell.width * percent / 100),
                         int_max(1, scene->camera.cell.height * percent / 100)};
    const Subject core = puppet_subject(creature, &puppet->acting->pose);
    const Figure *figure = tileset_figure(scene->tiles, &core);
    FOR_EACH_CELL (piece, figure->cells) {
        Point place;
        if (find_overlay_place(puppet, figure, piece, &place)) {
            Paint paint = puppet_paint_cell(puppet, point_add(creature->body.at, piece));
            paint.tint = creature->def->variant->label.color;
            paint.opacity = (int)((float)puppet->opacity * (1 - puppet->acting->fade));
            tile_draw(scene->frame->canvas, tileset_icon(scene->tiles, &subject, size),
                      (Point){place.x + offset.x - size.width / 2, place.y + offset.y - size.height / 2},
                      &paint);
        }
    }
}
