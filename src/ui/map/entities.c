/* Items, carcasses, props and creatures, from the back to the front. */
#include "map/layers.h"

#include "map/bodies.h"
#include "subjects.h"

enum {
    GHOST_OPACITY = 105,
    /* Cells by which a picture may be off its body. */
    OVERHANG = 2,
};

static void draw_item(const Scene *scene, const ItemView *item)
{
    const Subject subject = subject_of(&item->def->label);
    const bool is_covered = view_body_at(scene->view, item->at) != NULL;
    if (!is_covered || !tileset_is_glyph(scene->tiles, &subject)) {
        Paint paint = paint_thing(scene, item->at, item->def->label.color);
        if (paint.grey > 0) {
            paint_set_light(&paint, (Light){170, 170, 176});
        }
        draw_subject(scene, &subject, item->at, (Point){0}, &paint);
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

/* A creature or a prop, and how it stands. */
typedef struct Standing {
    const CreatureView *body; /* NULL for one that is leaving the View */
    const Cue *exit;
    Acting acting;
    float depth; /* of its feet */
    int order;
    bool is_in_front; /* of all giants, however far north it is */
} Standing;

typedef ARRAY(Standing) Crowd;

static bool is_on_screen(const Scene *scene, const CreatureView *body)
{
    return rects_meet(body_bounds(&body->body), rect_grow(scene->cells, OVERHANG));
}

static CreatureView body_of(const Standing *standing)
{
    return standing->body != NULL ? *standing->body : likeness_view(&standing->exit->event.likeness);
}

static void join_crowd(Crowd *crowd, const Scene *scene, Standing standing)
{
    const CreatureView body = body_of(&standing);
    if (is_on_screen(scene, &body)) {
        standing.acting = acting_of(scene->motion, scene->view, &body);
        standing.depth = (float)(body.body.at.y + body.body.size.shape.height) + standing.acting.slide.y;
        /* What is thrown, or topples, goes over the rest. A giant's overhang goes under those beside it. */
        const bool is_aloft = standing.acting.lift > 0.3F || spot_length(standing.acting.fall) > 0;
        standing.is_in_front = body.def->is_prop ? is_aloft : !body_is_large(&body.body);
        standing.depth += is_aloft ? SHAPE_MAX_SIDE : 0;
        standing.depth -= body_is_large(&body.body) ? 0.25F : 0;
        standing.order = crowd->count;
        array_push(crowd, standing);
    }
}

static int compare_depths(const void *first, const void *second)
{
    const Standing *a = first;
    const Standing *b = second;
    return a->depth != b->depth ? (a->depth > b->depth) - (a->depth < b->depth)
                                : int_compare(a->order, b->order);
}

static Crowd gather_crowd(const Scene *scene)
{
    Crowd crowd = {0};
    FOR_EACH (const Cue, cue, &scene->motion->cues) {
        if (cue->has_begun && scene->motion->now < cue->end && cue_is_exit(cue)) {
            join_crowd(&crowd, scene, (Standing){.exit = cue});
        }
    }
    FOR_EACH (const CreatureView, prop, &scene->view->props) {
        join_crowd(&crowd, scene, (Standing){.body = prop});
    }
    FOR_EACH (const CreatureView, creature, &scene->view->creatures) {
        join_crowd(&crowd, scene, (Standing){.body = creature});
    }
    array_sort(&crowd, compare_depths);
    return crowd;
}

void scene_draw_remains(const Scene *scene)
{
    FOR_EACH (const Likeness, fallen, &scene->motion->fallen) {
        const CreatureView dead = likeness_view(fallen);
        if (dead.def->carcass == 0 && is_on_screen(scene, &dead)) {
            remains_draw(scene, &dead);
        }
    }
}

static void draw_rank(const Scene *scene, const Crowd *crowd, bool is_in_front)
{
    FOR_EACH (const Standing, standing, crowd) {
        if (standing->is_in_front == is_in_front) {
            const CreatureView body = body_of(standing);
            (body.def->is_prop ? prop_draw : body_draw)(scene, &body, &standing->acting);
        }
    }
}

/* The hero comes later, so that nothing ever hides them. */
void scene_draw_entities(const Scene *scene)
{
    const View *view = scene->view;
    Crowd crowd = gather_crowd(scene);
    FOR_EACH (const Standing, standing, &crowd) {
        const CreatureView body = body_of(standing);
        if (!body.def->is_prop) {
            body_draw_ground(scene, &body, &standing->acting);
        }
    }
    FOR_EACH (const ItemView, item, &view->items) {
        if (rect_contains(scene->cells, item->at)) {
            draw_item(scene, item);
        }
    }
    FOR_EACH (const CreatureView, carcass, &view->carcasses) {
        if (is_on_screen(scene, carcass)) {
            carcass_draw(scene, carcass);
        }
    }
    draw_rank(scene, &crowd, false);
    scene_draw_mark_edges(scene);
    draw_rank(scene, &crowd, true);
    array_free(&crowd);
}

/* A rider stands on a ring, which parts it from the picture beneath. It wipes away a glyph. */
static void draw_seat(const Scene *scene, Acting *acting)
{
    const Frame *frame = scene->frame;
    const CreatureView *hero = &scene->view->hero;
    const Subject subject = subject_of(&hero->def->label);
    const bool is_glyph = tileset_is_glyph(scene->tiles, &subject);
    const Point lunge = camera_way(&scene->camera, acting->lunge);
    Rect seat = scene_core_rect(scene, hero);
    seat = (Rect){seat.x + lunge.x, seat.y + lunge.y, seat.width, seat.height};
    if (!is_glyph) {
        cut_top(&seat, seat.height * 11 / 20);
        acting->lift += 0.14F;
    }
    const int radius = int_min(seat.width, seat.height) / 2;
    draw_box(frame->canvas, seat, radius, frame_color(frame, INK_VOID), is_glyph ? FULL : 150);
    draw_frame(frame->canvas, seat, radius, px(frame, 2), frame_color(frame, INK_AIM), FULL);
}

void scene_draw_hero(const Scene *scene)
{
    const CreatureView *hero = &scene->view->hero;
    Acting acting = acting_of(scene->motion, scene->view, hero);
    if (scene->view->mount == 0) {
        body_draw_ground(scene, hero, &acting);
    } else if (acting.lift < 0.35F) {
        draw_seat(scene, &acting);
    }
    body_draw(scene, hero, &acting);
}

void scene_draw_overhead(const Scene *scene)
{
    FOR_EACH (const CreatureView, prop, &scene->view->props) {
        if (creature_has(prop->def, TRAIT_OVERHEAD) && rect_contains(scene->cells, prop->body.at)) {
            const Acting acting = acting_of(scene->motion, scene->view, prop);
            prop_draw_hanging(scene, prop, &acting);
        }
    }
}
