/* Draws the map, from the View alone. */
#ifndef UNDERFOOT_UI_MAP_LAYERS_H
#define UNDERFOOT_UI_MAP_LAYERS_H

#include "map/scene.h"

void scene_draw(Scene *scene);

/* The layers, from the bottom up. */
void scene_draw_terrain(const Scene *scene);
void scene_draw_marks(const Scene *scene);
void scene_draw_guides(const Scene *scene);
void scene_draw_entities(const Scene *scene);
void scene_draw_labels(const Scene *scene);
void scene_draw_effects(const Scene *scene);

#endif
