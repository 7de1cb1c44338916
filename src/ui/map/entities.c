/* Items, props, carcasses and bodies, each drawn a cell at a time. */
#include "map/layers.h"
#include "map/tall_props.h"
#include "subjects.h"
#include "words.h"

enum {
    TINY_PERCENT = 68,
    HANGING_PERCENT = 80,
    GHOST_OPACITY = 105,
    AFLOAT_PERCENT = 62, /* of a swimmer that is above the water */
};

static const Light OUT_OF_SIGHT = {122, 122, 140};

static int toward_plain(int light)
{
    return (light + 2 * LIGHT_PLAIN) / 3;
}

/* Things take only some of the light's colour, so that they stand out in the gloom. */
static Paint paint_thing(const Scene *scene, Point cell, Color tint)
{
    Paint paint = scene_paint(scene, cell, tint);
    for (int corner = 0; corner < CORNERS && view_sees(scene->view, cell); corner++) {
        const Light light = paint.light[corner];
        paint.light[corner] =
            (Light){toward_plain(light.red), toward_plain(light.green), toward_plain(light.blue)};
    }
    return paint;
}

static void draw_subject(const Scene *scene, const Subject *subject, Point cell, Point offset,
                         const Paint *paint)
{
    const Rect rect = camera_cell_rect(&scene->camera, cell);
    tile_draw(scene->frame->canvas, tileset_tile(scene->tiles, subject),
              (Point){rect.x + offset.x, rect.y + offset.y}, paint);
}

static void draw_item(const Scene *scene, const ItemView *item)
{
    const Subject subject = subject_of(&item->def->label);
    const bool is_covered = view_body_at(scene->view, item->at) != NULL;
    if (!is_covered || !tileset_tile(scene->tiles, &subject)->is_glyph) {
        Paint paint = paint_thing(scene, item->at, item->def->label.color);
        if (paint.grey > 0) {
            paint_set_light(&paint, (Light){170, 170, 176});
        }
        draw_subject(scene, &subject, item->at, (Point){0}, &paint);
    }
}

static void draw_carcass(const Scene *scene, const CreatureView *carcass)
{
    Subject subject = subject_of_carcass();
    subject.shape = carcass->body.size.shape;
    for (ShapeWalk walk = shape_walk(subject.shape, carcass->body.at); shape_next(&walk);) {
        subject.cell = point_sub(walk.cell, walk.at);
        const Paint paint =
            scene_paint(scene, walk.cell, color_mix(carcass->def->label.color, 0x803030, 150));
        draw_subject(scene, &subject, walk.cell, (Point){0}, &paint);
    }
}

static Paint paint_body(const Scene *scene, const CreatureView *creature, Point cell)
{
    Paint paint = paint_thing(scene, cell, creature->def->label.color);
    if (!view_sees(scene->view, cell)) {
        paint.grey = FULL / 3;
        paint_set_light(&paint, OUT_OF_SIGHT);
    } else if (creature->intent == INTENT_ASLEEP) {
        paint.grey = FULL / 3;
    }
    if (view_part_is_broken(creature, view_part_at(creature, cell))) {
        paint.grey = FULL * 2 / 3;
    }
    paint.flash_color = creature == &scene->view->hero ? 0xff4030 : 0xffffff;
    paint.flash = motion_flash(scene->motion, creature->id) * 220 / FINE;
    return paint;
}

static Subject limb_subject(const CreatureView *creature, const LimbName *name, Point cell)
{
    Subject subject = subject_of(&creature->def->label);
    subject.sprite = name->text;
    subject.sides = body_joins(&creature->body, cell);
    subject.is_limb = true;
    return subject;
}

static void draw_tiny(const Scene *scene, const Subject *subject, Point cell, Point offset,
                      const Paint *paint)
{
    const Rect rect = camera_cell_rect(&scene->camera, cell);
    const Extent small = {int_max(1, rect.width * TINY_PERCENT / 100), rect.height * TINY_PERCENT / 100};
    const Point at = {rect.x + (rect.width - small.width) / 2, rect.y + (rect.height - small.height) * 2 / 3};
    tile_draw(scene->frame->canvas, tileset_icon(scene->tiles, subject, small), point_add(at, offset), paint);
}

static void draw_cells(const Scene *scene, const CreatureView *creature, Point offset, int opacity)
{
    const Body *body = &creature->body;
    const LimbName name = limb_name(creature->def);
    const int core_cells = shape_count(body->size.shape);
    const bool is_head = core_cells == 1 && creature->def->limbs.kind == LIMBS_CHAIN;
    const Cells cells = body_cells(body);
    for (int i = 0; i < cells.count; i++) {
        const Point cell = cells.items[i];
        const Subject limb = limb_subject(creature, &name, cell);
        Paint paint = paint_body(scene, creature, cell);
        paint.opacity = opacity;
        if (i >= core_cells ||
            (limb.sides != 0 && !is_head && !tileset_tile(scene->tiles, &limb)->is_glyph)) {
            draw_subject(scene, &limb, cell, offset, &paint);
        }
        if (i < core_cells) {
            Subject core = subject_of(&creature->def->label);
            core.sides = is_head ? limb.sides : 0;
            core.is_mirrored = creature->is_mirrored && !is_head;
            core.shape = body->size.shape;
            core.cell = point_sub(cell, body->at);
            (body->size.tiny ? draw_tiny : draw_subject)(scene, &core, cell, offset, &paint);
        }
    }
}

/* Sunk to the chest, with a ripple at the waterline. */
static void draw_swimmer(const Scene *scene, const CreatureView *creature, Point offset)
{
    Canvas *canvas = scene->frame->canvas;
    Rect above = camera_rect(&scene->camera, body_bounds(&creature->body));
    above = (Rect){above.x + offset.x, above.y + offset.y, above.width, above.height * AFLOAT_PERCENT / 100};
    draw_cells(scene, creature, offset, FULL / 4);
    const Rect outer = canvas_narrow(canvas, above);
    draw_cells(scene, creature, offset, FULL);
    canvas->clip = outer;
    const int thickness = int_max(1, scene->camera.cell.height / 18);
    const Rect ripple = {above.x + above.width / 10, above.y + above.height, above.width * 8 / 10, thickness};
    draw_box(canvas, ripple, thickness / 2, 0xcfeaff, 220);
}

static void draw_body(const Scene *scene, const CreatureView *creature)
{
    const Body *body = &creature->body;
    if (!rects_meet(body_bounds(body), rect_grow(scene->cells, 1))) {
        return;
    }
    Region region = region_of_body(body);
    region.offset = scene_body_offset(scene, creature);
    if (creature != &scene->view->hero && words_peril(scene->view, creature).text[0] != '\0') {
        /* A body would be lost among the stripes. */
        scene_fill(scene, region, frame_color(scene->frame, INK_VOID), 70);
    }
    if (creature->is_ally) {
        scene_outline(scene, region, px(scene->frame, 2), frame_color(scene->frame, INK_GOOD), 170);
    } else if (!scene->is_unlabelled && (body_is_large(&creature->body) || scene->frame->high_contrast)) {
        const Ink ink = words_intent(scene->view, creature).ink;
        const Color color = ink == INK_DIM ? creature->def->label.color : frame_color(scene->frame, ink);
        scene_fill(scene, region, color, 22);
        scene_outline(scene, region, px(scene->frame, 1), color, scene->frame->high_contrast ? FULL : 150);
    }
    if (terrain_swamps(scene->view->terrain, creature->mover, body->size.shape, body->at) &&
        body->limbs.count == 0) {
        draw_swimmer(scene, creature, region.offset);
    } else {
        draw_cells(scene, creature, region.offset, FULL);
    }
}

void scene_draw_ghost(const Scene *scene, const Fate *fate)
{
    Subject subject = subject_of(&fate->def->label);
    const CreatureView *now = view_body_with_id(scene->view, fate->id);
    subject.is_mirrored = now != NULL && now->is_mirrored;
    subject.shape = fate->size.shape;
    for (ShapeWalk walk = shape_walk(subject.shape, fate->at); shape_next(&walk);) {
        const CreatureView *body = view_body_at(scene->view, walk.cell);
        if (body != NULL && (body->id != fate->id || body_is_large(&body->body))) {
            return;
        }
    }
    Paint paint = paint_plain(fate->def->label.color);
    paint.opacity = GHOST_OPACITY;
    paint.grey = FULL / 2;
    for (ShapeWalk walk = shape_walk(subject.shape, fate->at); shape_next(&walk);) {
        subject.cell = point_sub(walk.cell, walk.at);
        (fate->size.tiny ? draw_tiny : draw_subject)(scene, &subject, walk.cell, (Point){0}, &paint);
    }
}

void scene_draw_faint_terrain(const Scene *scene, const Label *terrain, Point cell)
{
    const Subject subject = subject_of(terrain);
    Paint paint = paint_plain(terrain->color);
    paint.opacity = GHOST_OPACITY;
    if (terrain_is_known(scene->view->terrain, cell) &&
        &terrain_at(scene->view->terrain, cell)->label != terrain) {
        draw_tiny(scene, &subject, cell, (Point){0}, &paint);
    }
}

/* What hangs overhead shows on the ground as a shadow. */
static void draw_prop(const Scene *scene, const CreatureView *prop)
{
    const Point cell = prop->body.at;
    if (creature_has(prop->def, TRAIT_OVERHEAD)) {
        const Rect rect = camera_cell_rect(&scene->camera, cell);
        const Rect shadow = {rect.x + rect.width / 5, rect.y + rect.height * 3 / 5, rect.width * 3 / 5,
                             rect.height / 4};
        draw_box(scene->frame->canvas, shadow, shadow.height / 2, 0, 110);
        draw_frame(scene->frame->canvas, shadow, shadow.height / 2, 1, prop->def->label.color, 90);
    } else {
        const Subject subject = subject_of(&prop->def->label);
        const Paint paint = paint_thing(scene, cell, prop->def->label.color);
        if (tileset_tile(scene->tiles, &subject)->is_glyph) {
            /* A plinth tells its glyph from a creature's or an item's. */
            const Rect plinth = rect_grow(scene_core_rect(scene, prop), -1);
            draw_box(scene->frame->canvas, plinth, plinth.width / 5, prop->def->label.color, 36);
            draw_frame(scene->frame->canvas, plinth, plinth.width / 5, 1, prop->def->label.color, 90);
        }
        const Rect rect = scene_core_rect(scene, prop);
        if (!scene_draw_tall_prop(scene, prop, (Point){rect.x, rect.y}, paint)) {
            draw_subject(scene, &subject, cell, scene_body_offset(scene, prop), &paint);
        }
    }
}

void scene_draw_entities(const Scene *scene)
{
    const View *view = scene->view;
    FOR_EACH (const ItemView, item, &view->items) {
        if (rect_contains(scene->cells, item->at)) {
            draw_item(scene, item);
        }
    }
    FOR_EACH (const CreatureView, carcass, &view->carcasses) {
        draw_carcass(scene, carcass);
    }
    FOR_EACH (const CreatureView, prop, &view->props) {
        if (rect_contains(scene->cells, prop->body.at)) {
            draw_prop(scene, prop);
        }
    }
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        draw_body(scene, creature);
    }
}

/* A rider stands on a ringed seat, which parts it from the picture beneath, and wipes away a glyph. */
void scene_draw_hero(const Scene *scene)
{
    const CreatureView *hero = &scene->view->hero;
    if (scene->view->mount == 0) {
        draw_body(scene, hero);
        return;
    }
    const Frame *frame = scene->frame;
    const Subject subject = subject_of(&hero->def->label);
    const bool is_glyph = tileset_tile(scene->tiles, &subject)->is_glyph;
    const Rect seat = scene_core_rect(scene, hero);
    const int radius = int_min(seat.width, seat.height) / 2;
    draw_box(frame->canvas, seat, radius, frame_color(frame, INK_VOID), is_glyph ? FULL : 150);
    draw_frame(frame->canvas, seat, radius, px(frame, 2), frame_color(frame, INK_AIM), FULL);
    const Point lift = {0, is_glyph ? 0 : seat.height / 8};
    draw_cells(scene, hero, point_sub(scene_body_offset(scene, hero), lift), FULL);
}

/* Each hangs above its cell, and is faint where it would hide a body. */
void scene_draw_overhead(const Scene *scene)
{
    FOR_EACH (const CreatureView, prop, &scene->view->props) {
        const Point cell = prop->body.at;
        if (!creature_has(prop->def, TRAIT_OVERHEAD) || !rect_contains(scene->cells, cell)) {
            continue;
        }
        const Rect rect = camera_cell_rect(&scene->camera, cell);
        const Extent size = {rect.width * HANGING_PERCENT / 100, rect.height * HANGING_PERCENT / 100};
        const Point at = {rect.x + (rect.width - size.width) / 2, rect.y - rect.height * 3 / 10};
        const Subject subject = subject_of(&prop->def->label);
        Paint paint = paint_thing(scene, cell, prop->def->label.color);
        const bool hides_body = view_body_at(scene->view, cell) != NULL ||
                                view_body_at(scene->view, point_step(cell, NORTH)) != NULL;
        paint.opacity = hides_body ? FULL * 2 / 3 : FULL;
        tile_draw(scene->frame->canvas, tileset_icon(scene->tiles, &subject, size), at, &paint);
    }
}
