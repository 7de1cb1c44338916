/* What is drawn for a moment after an event: numbers, missiles, blasts and debris. */
#include "map/layers.h"
#include "words.h"

#include "underfoot/base/rng.h"

enum {
    CHIPS_A_CELL = 7
};

static Point center_of(const Scene *scene, Point cell)
{
    return rect_center(camera_cell_rect(&scene->camera, cell));
}

static int fading(int progress)
{
    return int_clamp(2 * (FINE - progress), 0, FULL);
}

static Words number_for(const Scene *scene, const Event *event)
{
    if (event->fact.kind == FACT_HEALED) {
        return words_in(INK_GOOD, words("+%d", event->fact.amount));
    }
    if (event->fact.amount == 0) {
        return words_in(INK_DIM, words("blocked"));
    }
    return words_in(event->fact.subject.id == scene->view->hero.id ? INK_BAD : INK_TEXT,
                    words("−%d", event->fact.amount));
}

/* A wound's number follows its body, and a mount's steps aside from its rider's. */
static Point number_origin(const Scene *scene, const Fact *fact)
{
    const View *view = scene->view;
    const CreatureView *body = view_body_with_id(view, fact->subject.id);
    const Point cell = body != NULL ? body_nearest_cell(&body->body, fact->to) : fact->to;
    Point origin = center_of(scene, cell);
    if (body != NULL && body != &view->hero && body_covers(&view->hero.body, cell)) {
        const bool is_west = origin.x < rect_center(scene_core_rect(scene, body)).x;
        origin = point_add(origin, camera_offset(&scene->camera, (Point){is_west ? FINE : -FINE, FINE / 2}));
    }
    return origin;
}

static void draw_number(const Scene *scene, const Event *event, int progress)
{
    const Words number = number_for(scene, event);
    Pen pen = frame_pen(scene->frame, TYPE_BOLD, number.ink);
    pen.fade = FULL - fading(progress);
    const int rest = FINE - progress;
    const Point rise = camera_offset(&scene->camera, (Point){0, rest * rest * 3 / (4 * FINE) - FINE});
    scene_text(scene, point_add(number_origin(scene, &event->fact), rise), event->fact.amount > 0 ? 48 : 32,
               pen, number.text);
}

static void draw_missile(const Scene *scene, const Event *event, int progress)
{
    const Point from = center_of(scene, event->fact.from);
    const Point way = point_sub(center_of(scene, event->fact.to), from);
    for (int behind = 5; behind >= 0; behind--) {
        const int along = int_max(0, progress - behind * 9);
        const Point at = {from.x + way.x * along / FINE, from.y + way.y * along / FINE};
        draw_disc(scene->frame->canvas, at, int_max(1, scene->camera.cell.height / (7 + 2 * behind)),
                  0xffe9b8, FULL - 40 * behind);
    }
}

/* Chips fly up and out, and fall. The cell seeds them, so every frame agrees on their paths. */
static void draw_debris(const Scene *scene, Point cell, Color color, int progress)
{
    Rng rng = rng_stream((uint64_t)cell.x, "debris", cell.y);
    for (int i = 0; i < CHIPS_A_CELL; i++) {
        const int across = rng_between(&rng, -FINE * 3 / 4, FINE * 3 / 4);
        const int up = rng_between(&rng, FINE / 2, FINE * 2);
        const int side = int_max(2, scene->camera.cell.height / rng_between(&rng, 7, 14));
        const Point flown = {across * progress / FINE, (progress * 3 / 2 - up) * progress / FINE};
        const Point at = point_add(center_of(scene, cell), camera_offset(&scene->camera, flown));
        draw_fill(scene->frame->canvas, (Rect){at.x, at.y, side, side}, color, fading(progress));
    }
}

static void draw_cue(const Scene *scene, const Event *event, int progress)
{
    switch (event->fact.kind) {
    case FACT_HURT:
    case FACT_HEALED:
        draw_number(scene, event, progress);
        break;
    case FACT_SHOT:
        draw_missile(scene, event, progress);
        break;
    case FACT_IMPACT:
        scene_fill(scene, region_of_area(&event->cells), 0xffd9a0, (FINE - progress) * 2 / 3);
        break;
    case FACT_BROKE:
        draw_debris(scene, event->fact.to, 0xb3a9cc, progress);
        break;
    case FACT_MAIMED:
        draw_debris(scene, event->fact.to, 0xffe6cc, progress);
        break;
    case FACT_DIED:
        for (AreaWalk walk = area_walk(&event->cells); area_next(&walk);) {
            const bool is_prop = party_is_prop(event->fact.subject);
            draw_debris(scene, walk.cell, is_prop ? event->fact.subject.def->label.color : 0xd0453e,
                        progress);
        }
        break;
    default:
        break;
    }
}

void scene_draw_effects(const Scene *scene)
{
    FOR_EACH (const Cue, cue, &scene->motion->cues) {
        const int progress = motion_progress(scene->motion, cue);
        if (progress >= 0) {
            draw_cue(scene, &cue->event, progress);
        }
    }
}
