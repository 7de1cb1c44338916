/* The brushes for whatever stands on a cell: items, props and bodies. */
#ifndef UNDERFOOT_UI_MAP_THINGS_H
#define UNDERFOOT_UI_MAP_THINGS_H

#include "map/scene.h"
#include "motion/acting.h"

enum {
    TINY_PERCENT = 68
};

/* Things take only some of the light's colour, so that they stand out in the gloom. */
Paint paint_thing(const Scene *scene, Point cell, Color tint);

/* Adds the actor's flash and its fading. */
void paint_act(Paint *paint, const Acting *acting, Color flash);

/* `offset` is in pixels. */
void draw_subject(const Scene *scene, const Subject *subject, Point cell, Point offset, const Paint *paint);
void draw_tiny(const Scene *scene, const Subject *subject, Point cell, Point offset, const Paint *paint);

#endif
