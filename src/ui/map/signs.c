/* What is written on bodies: signs of a creature's state and health, and the cursor. */
#include "frame_widgets.h"
#include "map/bodies.h"
#include "map/layers.h"
#include "parts.h"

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

/* On the side that the hero is on. A picture has a bright rim of its own; a glyph has its cells outlined. */
static void draw_ladder(const Scene *scene, const CreatureView *creature)
{
    const Frame *frame = scene->frame;
    const Color color = frame_color(frame, INK_AIM);
    if (frame->high_contrast || body_is_glyph(scene, creature)) {
        Region region = region_of_body(&creature->body);
        region.offset = scene_body_offset(scene, creature);
        scene_outline(scene, region, px(frame, 2), color, FULL);
    }
    const Rect core = scene_core_rect(scene, creature);
    const int half = int_max(px(frame, 4), scene->camera.cell.height / 8);
    const Rect hero = scene_core_rect(scene, &scene->view->hero);
    Point foot = {rect_center(hero).x < rect_center(core).x ? core.x : core.x + core.width,
                  core.y + core.height};
    if (has_icy_part(creature)) {
        const Rect hold = camera_cell_rect(&scene->camera, nearest_hold(creature, scene->view->hero.body.at));
        foot = (Point){rect_center(hold).x, hold.y + hold.height};
    }
    const int x = foot.x;
    const Rect ladder = {x - half, foot.y - 7 * half, 2 * half, 7 * half};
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
    const Rect core = scene_core_rect(scene, creature);
    /* Clear of the pips of high parts. */
    const int lift = creature->def->named_parts > 0 ? cell.height / 2 : 0;
    const Point brow = {rect_center(core).x, core.y + cell.height / 8 - lift};
    const Point corner = {core.x + core.width - cell.width / 4, core.y + cell.height / 5 - lift};
    if (creature->intent == INTENT_ASLEEP) {
        scene_text(scene, corner, 38, frame_pen(frame, TYPE_BOLD, INK_AIM), "zZ");
    } else if (creature->intent == INTENT_STUNNED && !creature->is_toppled) {
        scene_text(scene, brow, 36, frame_pen(frame, TYPE_BOLD, INK_GOLD), "★★★");
    } else if (creature->intent == INTENT_WINDING_UP && !body_is_large(&creature->body)) {
        scene_text(scene, corner, 60, frame_pen(frame, TYPE_BOLD, INK_DANGER), "!");
    } else if (creature->is_ally) {
        scene_text(scene, (Point){brow.x, core.y}, 28, frame_pen(frame, TYPE_BOLD, INK_GOOD), "ally");
    }
    if (creature->can_be_climbed) {
        draw_ladder(scene, creature);
    }
    if (creature->is_armored) {
        draw_weak_cell(scene, creature);
    }
    /* The hero and a great beast have bars of their own. */
    if (creature->health < creature->max_health && creature->health > 0 && creature != &scene->view->hero &&
        !creature->is_great_beast) {
        const int width = int_min(core.width * 3 / 4, cell.height * 3 / 2);
        const int height = int_max(2, cell.height / 12);
        const Rect bar = {rect_center(core).x - width / 2, core.y + core.height - height, width, height};
        draw_box(frame->canvas, rect_grow(bar, px(frame, 1)), height, frame_color(frame, INK_VOID), FULL);
        frame_bar(frame, bar, creature->health, creature->max_health);
    }
}

/* The hero hides the stripes, so the marked cells there are framed as well. */
static void draw_peril(const Scene *scene, const MarkView *marks, int count)
{
    const Frame *frame = scene->frame;
    const Cells cells = body_cells(&scene->view->hero.body);
    for (int i = 0; i < count; i++) {
        FOR_EACH (const Point, cell, &cells) {
            if (area_has(&marks[i].cells, *cell)) {
                const Rect rect = rect_grow(camera_cell_rect(&scene->camera, *cell), px(frame, 1));
                draw_frame(frame->canvas, rect, px(frame, 5), px(frame, 3),
                           frame_color(frame, marks[i].is_knock_on ? INK_GOLD : INK_DANGER), FULL);
            }
        }
    }
}

void scene_draw_signs(const Scene *scene)
{
    const View *view = scene->view;
    const Prospect *prospect = scene->guides.prospect;
    if (prospect != NULL) {
        draw_peril(scene, prospect->forecast.knock_ons.items, prospect->forecast.knock_ons.count);
    }
    draw_peril(scene, view->marks.items, view->marks.count);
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
