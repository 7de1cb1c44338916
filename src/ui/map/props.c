/* Props stand, roll, topple and drop. */
#include "map/bodies.h"
#include "subjects.h"

#include "underfoot/gfx/wash.h"

enum {
    HANGING_PERCENT = 80
};

/* What hangs overhead shows on the ground as a shadow. */
static void draw_shadow(const Scene *scene, const CreatureView *prop)
{
    const Rect rect = camera_cell_rect(&scene->camera, prop->body.at);
    const Rect shadow = {rect.x + rect.width / 5, rect.y + rect.height * 3 / 5, rect.width * 3 / 5,
                         rect.height / 4};
    draw_box(scene->frame->canvas, shadow, shadow.height / 2, 0, 110);
    draw_frame(scene->frame->canvas, shadow, shadow.height / 2, 1, prop->def->label.color, 90);
}

/* A plinth tells its glyph from a creature's or an item's. */
static void draw_plinth(const Scene *scene, const CreatureView *prop)
{
    const Rect plinth = rect_grow(scene_core_rect(scene, prop), -1);
    draw_box(scene->frame->canvas, plinth, plinth.width / 5, prop->def->label.color, 36);
    draw_frame(scene->frame->canvas, plinth, plinth.width / 5, 1, prop->def->label.color, 90);
}

/* In cells: where a place in its picture, from the middle of its own cell, is drawn. One that topples turns
 * about its foot, and lies longer than it stood, since it stands foreshortened. */
static Spot place_in_prop(const CreatureView *prop, const Acting *acting, Spot place)
{
    const Spot middle =
        spot_add(spot_in(prop->body.at), (Spot){acting->slide.x, acting->slide.y - acting->lift});
    const float fallen = spot_length(acting->fall);
    if (fallen <= 0) {
        return spot_along(middle, spot_turn(place, acting->spin), 1 + acting->swell);
    }
    const float angle = fallen * HALF_TURN / 2;
    const float length = 1 + fallen * acting->stretch;
    const Spot up = spot_along((Spot){0, -cosf(angle) * length}, acting->fall, sinf(angle) * length / fallen);
    const Spot across =
        fabsf(acting->fall.x) < 0.01F ? (Spot){1, 0} : spot_toward((Spot){0}, (Spot){-up.y, up.x});
    const Spot foot = {middle.x, middle.y + 0.5F - 0.4F * fallen};
    return spot_along(spot_along(foot, up, 0.5F - place.y), across, place.x);
}

static void draw_piece(const Scene *scene, const CreatureView *prop, const Acting *acting,
                       const Subject *subject, const Paint *paint)
{
    const Tile *tile = tileset_tile(scene->tiles, subject);
    const int rows_up = int_max(0, subject->shape.height - 1 - subject->cell.y);
    Spot corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        const Spot place = spot_sub(spot_of((Point){i % 2, i / 2 - rows_up}), (Spot){0.5F, 0.5F});
        corners[i] = camera_spot(&scene->camera, place_in_prop(prop, acting, place));
    }
    if (acting->spin == 0 && acting->swell == 0 && spot_length(acting->fall) <= 0) {
        tile_draw(scene->frame->canvas, tile, spot_round(corners[0]), paint);
    } else {
        tile_draw_bent(scene->frame->canvas, tile, corners, paint);
    }
}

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

/* A picture that stands up into the cell to the north. Its top is faint where it would hide something. */
static void draw_tall(const Scene *scene, const CreatureView *prop, const Acting *acting, Subject tall,
                      Paint paint)
{
    tall.cell.y = 1;
    draw_piece(scene, prop, acting, &tall, &paint);
    const bool is_faint =
        spot_length(acting->fall) <= 0 && matters(scene->view, point_step(prop->body.at, NORTH));
    paint.opacity = is_faint ? paint.opacity / 3 : paint.opacity;
    paint.light[CORNER_BOTTOM_LEFT] = paint.light[CORNER_TOP_LEFT];
    paint.light[CORNER_BOTTOM_RIGHT] = paint.light[CORNER_TOP_RIGHT];
    tall.cell.y = 0;
    draw_piece(scene, prop, acting, &tall, &paint);
}

void prop_draw(const Scene *scene, const CreatureView *prop, const Acting *acting)
{
    if (creature_has(prop->def, TRAIT_OVERHEAD)) {
        draw_shadow(scene, prop);
        return;
    }
    const Subject plain = subject_of(&prop->def->label);
    const TallName name = tall_name(prop->def);
    const Subject tall = subject_of_tall(&name);
    const TallName hurt_name = tall_hurt_name(prop->def);
    const Subject hurt = subject_of_tall(&hurt_name);
    Paint paint = paint_thing(scene, prop->body.at, prop->def->label.color);
    paint_act(&paint, acting, 0xfff0c0);
    if (tileset_is_glyph(scene->tiles, &plain)) {
        draw_plinth(scene, prop);
    }
    if (subject_is_preferred(scene->tiles, &tall, &plain)) {
        const bool looks_hurt =
            prop->health < prop->max_health && subject_is_preferred(scene->tiles, &hurt, &tall);
        draw_tall(scene, prop, acting, looks_hurt ? hurt : tall, paint);
    } else {
        draw_piece(scene, prop, acting, &plain, &paint);
    }
}

/* It is faint where it would hide a body. As it drops, it comes from higher than it is drawn to hang. */
void prop_draw_hanging(const Scene *scene, const CreatureView *prop, const Acting *acting)
{
    const Point cell = prop->body.at;
    const Rect rect = camera_cell_rect(&scene->camera, cell);
    const Extent size = {rect.width * HANGING_PERCENT / 100, rect.height * HANGING_PERCENT / 100};
    const float height = acting->drop > 0 ? 1.1F - 1.25F * acting->drop : 0.3F;
    const Point at = {rect.x + (rect.width - size.width) / 2, rect.y - (int)(height * (float)rect.height)};
    const Subject subject = subject_of(&prop->def->label);
    Paint paint = paint_thing(scene, cell, prop->def->label.color);
    const bool hides_body =
        view_body_at(scene->view, cell) != NULL || view_body_at(scene->view, point_step(cell, NORTH)) != NULL;
    paint.opacity = hides_body && acting->drop <= 0 ? FULL * 2 / 5 : FULL;
    tile_draw(scene->frame->canvas, tileset_icon(scene->tiles, &subject, size), at, &paint);
}
