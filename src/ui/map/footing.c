/* What lies under a body: its shadow, and what shows which cells it fills. */
#include "map/bodies.h"
#include "map/puppet.h"
#include "view_words.h"

#include "underfoot/gfx/wash.h"

static void draw_shadow(const Scene *scene, const CreatureView *creature, const Acting *acting)
{
    const Rect core = creature_core(creature);
    const float depth = 0.1F + 0.085F * (float)core.height;
    const Spot feet = {spot_center(core).x, (float)(core.y + core.height) - depth * 0.85F};
    const Spot radii = spot_scale((Spot){0.54F * (float)core.width, depth}, 1 / (1 + acting->lift / 2));
    wash_oval(scene->frame->canvas,
              (Oval){.center = camera_spot(&scene->camera, spot_add(feet, acting->slide)),
                     .radii = spot_of(camera_way(&scene->camera, radii))},
              (Wash){0x06040c, 0.42F * (1 - fmaxf(acting->fade, acting->decay)), .softness = 0.45F});
}

static void shade_cells(const Scene *scene, const CreatureView *creature, Region region)
{
    const Frame *frame = scene->frame;
    if (shape_count(creature->body.size.shape) < rect_area(region.bounds)) {
        scene_fill(scene, region, frame_color(frame, INK_VOID), 46);
        scene_outline(scene, region, px(frame, 1), frame_color(frame, INK_TEXT), 44);
        return;
    }
    const Rect cells = camera_rect(&scene->camera, region.bounds);
    const Rect area = {cells.x + region.offset.x, cells.y + region.offset.y, cells.width, cells.height};
    const int radius = scene->camera.cell.height / 4;
    draw_box(frame->canvas, area, radius, frame_color(frame, INK_VOID), 46);
    draw_frame(frame->canvas, area, radius, px(frame, 1), frame_color(frame, INK_TEXT), 56);
}

static void draw_footprint(const Scene *scene, const CreatureView *creature, Region region)
{
    const Frame *frame = scene->frame;
    const Ink ink = words_intent(scene->view, creature).ink;
    const Color color = ink == INK_DIM ? creature->def->label.color : frame_color(frame, ink);
    const bool is_pointed = scene->guides.pointed != NULL && scene->guides.pointed->id == creature->id;
    if (frame->high_contrast || is_pointed || body_is_glyph(scene, creature)) {
        scene_fill(scene, region, color, 22);
        scene_outline(scene, region, px(frame, 1), color, frame->high_contrast ? FULL : 150);
    } else if (body_is_near(scene, creature) && creature->body.limbs.count == 0) {
        shade_cells(scene, creature, region);
    }
}

void body_draw_ground(const Scene *scene, const CreatureView *creature, const Acting *acting)
{
    const Frame *frame = scene->frame;
    const bool fills_cells = acting->pose.clip != CLIP_DEATH && creature->health > 0 && acting->fade <= 0;
    Region region = region_of_body(&creature->body);
    region.offset = creature_is_chain(creature) ? (Point){0} : camera_way(&scene->camera, acting->slide);
    if (fills_cells && creature->is_ally) {
        scene_outline(scene, region, px(frame, 2), frame_color(frame, INK_GOOD), 170);
    } else if (fills_cells && !scene->is_unlabelled &&
               (body_is_large(&creature->body) || frame->high_contrast)) {
        draw_footprint(scene, creature, region);
    }
    const bool casts_shadow = size_stature(creature->body.size) > 1 || acting->lift > 0.1F;
    if (casts_shadow && creature->mover.gait != GAIT_SWIM && !body_swims(scene, creature, acting) &&
        !body_is_glyph(scene, creature)) {
        draw_shadow(scene, creature, acting);
    }
}
