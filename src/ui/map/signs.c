/* What is written on bodies and marks: signs of a creature's state, the turns left on marks, the cursor. */
#include "map/layers.h"
#include "words.h"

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

/* A bright edge, and a ladder on the side that the hero is on. */
static void draw_ladder(const Scene *scene, const CreatureView *creature)
{
    const Frame *frame = scene->frame;
    const Color color = frame_color(frame, INK_AIM);
    Region region = region_of_body(&creature->body);
    region.offset = scene_body_offset(scene, creature);
    scene_outline(scene, region, px(frame, 2), color, FULL);
    const Rect core = scene_core_rect(scene, creature);
    const int half = int_max(px(frame, 4), scene->camera.cell.height / 8);
    const Rect hero = scene_core_rect(scene, &scene->view->hero);
    const int x = rect_center(hero).x < rect_center(core).x ? core.x : core.x + core.width;
    const Rect ladder = {x - half, core.y + core.height - 7 * half, 2 * half, 7 * half};
    draw_box(frame->canvas, rect_grow(ladder, px(frame, 2)), px(frame, 2), frame_color(frame, INK_VOID), 210);
    draw_fill(frame->canvas, (Rect){ladder.x, ladder.y, px(frame, 2), ladder.height}, color, FULL);
    draw_fill(frame->canvas, (Rect){x + half - px(frame, 2), ladder.y, px(frame, 2), ladder.height}, color,
              FULL);
    for (int y = ladder.y + half / 2; y < ladder.y + ladder.height - half / 2; y += half * 4 / 3) {
        draw_fill(frame->canvas, (Rect){ladder.x, y, ladder.width, px(frame, 2)}, color, FULL);
    }
}

static void draw_signs(const Scene *scene, const CreatureView *creature)
{
    const Frame *frame = scene->frame;
    const Extent cell = scene->camera.cell;
    Rect core = scene_core_rect(scene, creature);
    /* Clear of the plaques of high parts. */
    const int lift = creature->def->named_parts > 0 ? cell.height / 2 : 0;
    const Point brow = {rect_center(core).x, core.y + cell.height / 8 - lift};
    const Point corner = {core.x + core.width - cell.width / 4, core.y + cell.height / 5 - lift};
    if (creature->intent == INTENT_ASLEEP) {
        scene_text(scene, corner, 38, frame_pen(frame, TYPE_BOLD, INK_AIM), "zZ");
    } else if (creature->is_toppled) {
        scene_text(scene, brow, 34, frame_pen(frame, TYPE_BOLD, INK_GOLD), "★ down ★");
    } else if (creature->intent == INTENT_STUNNED) {
        scene_text(scene, brow, 36, frame_pen(frame, TYPE_BOLD, INK_GOLD), "★★★");
    } else if (creature->intent == INTENT_WINDING_UP && !body_is_large(&creature->body)) {
        scene_text(scene, corner, 60, frame_pen(frame, TYPE_BOLD, INK_DANGER), "!");
    } else if (creature->held_turns > 0) {
        scene_text(scene, brow, 28, frame_pen(frame, TYPE_BOLD, INK_TEXT), "held");
    } else if (creature->is_ally) {
        scene_text(scene, (Point){brow.x, core.y}, 28, frame_pen(frame, TYPE_BOLD, INK_GOOD), "ally");
    }
    if (creature->can_be_climbed) {
        draw_ladder(scene, creature);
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
static void draw_countdown(const Scene *scene, const MarkView *mark, Clutter *clutter)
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
            array_push(clutter,
                       (Sight){{rect.x, rect.y, rect.width * 2 / 5, rect.height / 2}, SIGHT_WRITING});
        }
    }
}

void scene_draw_signs(const Scene *scene, Clutter *clutter)
{
    const View *view = scene->view;
    FOR_EACH (const MarkView, mark, &view->marks) {
        draw_countdown(scene, mark, clutter);
    }
    draw_signs(scene, &view->hero);
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (rects_meet(scene_core_rect(scene, creature), scene->camera.area)) {
            draw_signs(scene, creature);
        }
    }
    if (scene->guides.cursor != NULL) {
        draw_frame(scene->frame->canvas, camera_cell_rect(&scene->camera, *scene->guides.cursor),
                   px(scene->frame, 4), px(scene->frame, 2), frame_color(scene->frame, INK_TEXT), 220);
    }
}
