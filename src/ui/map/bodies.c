/* Puts a living body together from its limbs, its core and its overlay, on land or in water. */
#include "map/bodies.h"

#include "map/puppet.h"
#include "subjects.h"

enum {
    AFLOAT_PERCENT = 62, /* of a swimmer that is above the water */
    NEAR_DISTANCE = 3,
};

const Figure *body_figure(const Scene *scene, const CreatureView *creature)
{
    const Acting acting = acting_of(scene->motion, scene->view, creature);
    const Subject subject = puppet_subject(creature, &acting.pose);
    return tileset_figure(scene->tiles, &subject);
}

bool body_is_near(const Scene *scene, const CreatureView *creature)
{
    return body_distance(&creature->body, &scene->view->hero.body) <= NEAR_DISTANCE;
}

static void draw_whole(const Puppet *puppet)
{
    const Camera *camera = &puppet->scene->camera;
    const Acting *acting = puppet->acting;
    const Body *body = &puppet->creature->body;
    const Spot carried = {acting->slide.x, acting->slide.y - acting->lift};
    puppet_draw_limbs(*puppet,
                      creature_is_chain(puppet->creature) ? (Point){0} : camera_way(camera, carried));
    const bool core_lunges =
        body->limbs.count == 0 || rect_contains(creature_core(puppet->creature), acting->lunge_cell);
    const Point of_core = camera_way(camera, core_lunges ? spot_add(carried, acting->lunge) : carried);
    puppet_draw_core(puppet, of_core);
    if (puppet->creature->def->variant != NULL && acting->pose.clip != CLIP_DEATH) {
        puppet_draw_overlay(puppet, of_core);
    }
}

/* Sunk to the chest, with a ripple at the waterline. */
static void draw_swimmer(Puppet puppet)
{
    const Scene *scene = puppet.scene;
    Canvas *canvas = scene->frame->canvas;
    const Rect core = scene_core_rect(scene, puppet.creature);
    const int waterline = core.y + core.height * AFLOAT_PERCENT / 100;
    const Rect outer = canvas_narrow(canvas, (Rect){0, 0, canvas->width, waterline});
    draw_whole(&puppet);
    canvas->clip = outer;
    canvas_narrow(canvas, (Rect){0, waterline, canvas->width, canvas->height});
    puppet.opacity = FULL / 4;
    draw_whole(&puppet);
    canvas->clip = outer;
    const int thickness = int_max(1, scene->camera.cell.height / 18);
    const Rect ripple = {core.x + core.width / 10, waterline, core.width * 8 / 10, thickness};
    draw_box(canvas, ripple, thickness / 2, 0xcfeaff, (int)(220 * (1 - puppet.acting->fade)));
}

bool body_is_glyph(const Scene *scene, const CreatureView *creature)
{
    const Subject subject = subject_of(&creature->def->label);
    return tileset_is_glyph(scene->tiles, &subject);
}

bool body_swims(const Scene *scene, const CreatureView *creature, const Acting *acting)
{
    const bool is_rider = creature == &scene->view->hero && scene->view->mount != 0;
    return !is_rider && creature->body.limbs.count == 0 && acting->lift <= 0 &&
           terrain_swamps(scene->view->terrain, creature->mover, creature->body.size.shape,
                          creature->body.at);
}

void body_draw(const Scene *scene, const CreatureView *creature, const Acting *acting)
{
    const Puppet puppet = {scene, creature, acting, FULL, .is_glyph = body_is_glyph(scene, creature)};
    if (body_swims(scene, creature, acting)) {
        draw_swimmer(puppet);
    } else {
        draw_whole(&puppet);
    }
}
