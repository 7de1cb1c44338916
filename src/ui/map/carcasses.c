/* What is left of the dead. */
#include "map/bodies.h"
#include "map/puppet.h"
#include "subjects.h"

void carcass_draw(const Scene *scene, const CreatureView *carcass)
{
    CreatureView dead = *carcass;
    Acting acting = acting_of(scene->motion, scene->view, carcass);
    if (!acting_of_carcass(scene->motion, &dead, &acting.pose)) {
        return;
    }
    if (!body_is_glyph(scene, carcass)) {
        body_draw_ground(scene, &dead, &acting);
        puppet_draw_core(&(Puppet){scene, &dead, &acting, .opacity = FULL},
                         camera_way(&scene->camera, spot_add(acting.slide, acting.lunge)));
        return;
    }
    Subject subject = subject_of_carcass();
    subject.shape = carcass->body.size.shape;
    for (ShapeWalk walk = shape_walk(subject.shape, carcass->body.at); shape_next(&walk);) {
        subject.cell = point_sub(walk.cell, walk.at);
        Paint paint = scene_paint(scene, walk.cell, color_mix(carcass->def->label.color, 0x803030, 150));
        paint_act(&paint, &acting, 0xffffff);
        draw_subject(scene, &subject, walk.cell, camera_way(&scene->camera, acting.slide), &paint);
    }
}

void remains_draw(const Scene *scene, const CreatureView *fallen)
{
    CreatureView dead = *fallen;
    Acting acting = {.decay = 1};
    const bool is_on_floor = terrain_at(scene->view->terrain, dead.body.at)->ground != GROUND_CHASM;
    if (is_on_floor && !body_is_glyph(scene, fallen) &&
        acting_of_carcass(scene->motion, &dead, &acting.pose)) {
        puppet_draw_core(&(Puppet){scene, &dead, &acting, .opacity = FULL}, (Point){0});
    }
}
