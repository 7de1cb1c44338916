/* What is written over the map: one label a large body, signs of its state, the turns left on marks, the
 * cursor. */
#include "map/layers.h"
#include "words.h"

enum {
    MOST_LABELS = 12,
    LABEL_NAME_BYTES = 28,
    BANNER_ROOM = 46,
};

/* The parts of the frame that a label must not cover. */
typedef struct Taken {
    Rect items[MOST_LABELS + 1];
    int count;
} Taken;

static Rect core_rect(const Scene *scene, const CreatureView *creature)
{
    const Point offset = scene_body_offset(scene, creature);
    const Rect rect = camera_rect(&scene->camera, shape_bounds(creature->body.size.shape, creature->body.at));
    return (Rect){rect.x + offset.x, rect.y + offset.y, rect.width, rect.height};
}

/* How much that matters the label would hide there. */
static int count_hidden(const Scene *scene, const Taken *taken, Rect box)
{
    Rect clear = scene->camera.area;
    cut_bottom(&clear, px(scene->frame, BANNER_ROOM));
    int hidden = rect_intersection(box, clear).height < box.height ? 1000 : 0;
    for (int i = 0; i < taken->count; i++) {
        hidden += rects_meet(taken->items[i], box) ? 100 : 0;
    }
    for (int x = box.x; x < box.x + box.width; x += int_max(1, scene->camera.cell.width / 2)) {
        const Point cell = camera_cell_at(&scene->camera, (Point){x, rect_center(box).y});
        hidden += view_body_at(scene->view, cell) != NULL ? 2 : 0;
        hidden += rect_contains(rect_grow(body_bounds(&scene->view->hero.body), 1), cell) ? 4 : 0;
        FOR_EACH (const MarkView, mark, &scene->view->marks) {
            hidden += area_has(&mark->cells, cell);
        }
    }
    return hidden;
}

static Words short_name(const CreatureView *creature)
{
    const Words name = words_name(&creature->def->label);
    char start[LABEL_NAME_BYTES];
    text_print(start, sizeof start, "%s", name.text);
    return text_same(start, name.text) ? name : words("%s…", start);
}

/* Above the body, unless it would hide less below it. */
static void draw_label(const Scene *scene, const CreatureView *creature, Taken *taken)
{
    const Frame *frame = scene->frame;
    const Words intent = words_intent(creature);
    const Words name = short_name(creature);
    const Words text =
        intent.ink == INK_DIM ? name : words_in(intent.ink, words("%s: %s", name.text, intent.text));
    const Pen pen = frame_pen(frame, TYPE_SMALL_BOLD, text.ink);
    const Rect core = core_rect(scene, creature);
    const Rect area = scene->camera.area;
    Rect box = {.width = int_min(pen_width(&pen, text.text) + px(frame, 12), area.width),
                .height = px(frame, 20)};
    box.x = int_clamp(rect_center(core).x - box.width / 2, area.x, area.x + area.width - box.width);
    box.y = core.y - box.height - px(frame, 2);
    const Rect below = {box.x, core.y + core.height + px(frame, 2), box.width, box.height};
    box = count_hidden(scene, taken, below) < count_hidden(scene, taken, box) ? below : box;
    draw_box(frame->canvas, box, px(frame, 4), frame_color(frame, INK_VOID), 170);
    draw_frame(frame->canvas, box, px(frame, 4), px(frame, 1), pen.color, 200);
    frame_text_centered(frame, pen, box, text.text);
    taken->items[taken->count++] = box;
}

static void draw_weak_cell(const Scene *scene, const CreatureView *creature)
{
    const Rect rect = camera_cell_rect(&scene->camera, creature->weak_cell);
    const Point center = point_add(rect_center(rect), scene_body_offset(scene, creature));
    const int radius = int_min(rect.width, rect.height) * 2 / 5;
    const int thickness = int_max(1, radius / 7);
    const Rect ring = {center.x - radius, center.y - radius, 2 * radius, 2 * radius};
    draw_frame(scene->frame->canvas, rect_grow(ring, 1), radius + 1, thickness + 2, 0, 200);
    draw_frame(scene->frame->canvas, ring, radius, thickness, frame_color(scene->frame, INK_GOLD), FULL);
    scene_text(scene, center, 40, frame_pen(scene->frame, TYPE_BOLD, INK_GOLD), "+");
}

static void draw_signs(const Scene *scene, const CreatureView *creature)
{
    const Frame *frame = scene->frame;
    const Extent cell = scene->camera.cell;
    Rect core = core_rect(scene, creature);
    const Point brow = {rect_center(core).x, core.y + cell.height / 8};
    const Point corner = {core.x + core.width - cell.width / 4, core.y + cell.height / 5};
    if (creature->intent == INTENT_ASLEEP) {
        scene_text(scene, corner, 38, frame_pen(frame, TYPE_BOLD, INK_AIM), "zZ");
    } else if (creature->intent == INTENT_STUNNED) {
        scene_text(scene, brow, 36, frame_pen(frame, TYPE_BOLD, INK_GOLD), "★★★");
    } else if (creature->intent == INTENT_WINDING_UP && !body_is_large(&creature->body)) {
        scene_text(scene, corner, 60, frame_pen(frame, TYPE_BOLD, INK_DANGER), "!");
    } else if (creature->held_turns > 0) {
        scene_text(scene, brow, 28, frame_pen(frame, TYPE_BOLD, INK_TEXT), "held");
    }
    if (creature->is_armored) {
        draw_weak_cell(scene, creature);
    }
    if (creature->health < creature->max_health && creature->health > 0) {
        core = rect_grow(core, -int_max(1, cell.width / 20));
        frame_bar(frame, cut_bottom(&core, int_max(2, cell.height / 11)), creature->health,
                  creature->max_health);
    }
}

/* The soonest attack on each cell that the hero could step to, and on the mark's first cell. The hero hides
 * the stripes, so those cells are framed as well. */
static void draw_countdown(const Scene *scene, const MarkView *mark)
{
    const Pen pen = frame_pen(scene->frame, TYPE_BOLD, INK_TEXT);
    const Rect in_reach = rect_grow(body_bounds(&scene->view->hero.body), 1);
    bool is_first = true;
    for (AreaWalk walk = area_walk(&mark->cells); area_next(&walk); is_first = false) {
        bool is_soonest = true;
        FOR_EACH (const MarkView, other, &scene->view->marks) {
            is_soonest = is_soonest && !(other->turns < mark->turns && area_has(&other->cells, walk.cell));
        }
        const Rect rect = camera_cell_rect(&scene->camera, walk.cell);
        if (body_covers(&scene->view->hero.body, walk.cell)) {
            draw_frame(scene->frame->canvas, rect_grow(rect, px(scene->frame, 1)), px(scene->frame, 3),
                       px(scene->frame, 4), frame_color(scene->frame, INK_DANGER), FULL);
        }
        if (is_soonest && (is_first || rect_contains(in_reach, walk.cell))) {
            const Point corner = {rect.x + rect.width / 5, rect.y + rect.height * 6 / 25};
            scene_text(scene, corner, 34, pen, words("%d", view_moves_in(scene->view, mark->turns)).text);
        }
    }
}

void scene_draw_labels(const Scene *scene)
{
    const View *view = scene->view;
    FOR_EACH (const MarkView, mark, &view->marks) {
        draw_countdown(scene, mark);
    }
    draw_signs(scene, &view->hero);
    Taken taken = {{core_rect(scene, &view->hero)}, 1};
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (rects_meet(core_rect(scene, creature), scene->camera.area)) {
            draw_signs(scene, creature);
            /* A label is several cells wide, and in a pack would hide the very creatures that it names. */
            if (body_is_large(&creature->body) && taken.count <= MOST_LABELS) {
                draw_label(scene, creature, &taken);
            }
        }
    }
    if (scene->guides.cursor != NULL) {
        draw_frame(scene->frame->canvas, camera_cell_rect(&scene->camera, *scene->guides.cursor),
                   px(scene->frame, 4), px(scene->frame, 2), frame_color(scene->frame, INK_TEXT), 220);
    }
}
