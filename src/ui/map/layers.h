/* Draws the map, from the View alone. */
#ifndef UNDERFOOT_UI_MAP_LAYERS_H
#define UNDERFOOT_UI_MAP_LAYERS_H

#include "map/clutter.h"
#include "map/scene.h"

enum {
    /* With more knock-ons than this, those that miss the hero recede. */
    SHORT_CHAIN = 2
};

void scene_draw(Scene *scene);

/* The layers, from the bottom up. Some add to the clutter that labels keep clear of. */
void scene_draw_terrain(const Scene *scene);
void scene_draw_remains(const Scene *scene);
void scene_draw_entrance_gloom(const Scene *scene);
void scene_draw_ground_effects(const Scene *scene);
void scene_draw_signposts(const Scene *scene);
void scene_draw_marks(const Scene *scene);
void scene_draw_guides(const Scene *scene);
void scene_draw_prospect(const Scene *scene, Clutter *clutter);
void scene_draw_entities(const Scene *scene);
void scene_draw_mount_marks(const Scene *scene);
void scene_draw_anatomy(const Scene *scene);
void scene_draw_hero(const Scene *scene);
void scene_draw_overhead(const Scene *scene);
void scene_draw_grudges(const Scene *scene);
void scene_draw_pips(const Scene *scene);
void scene_draw_signs(const Scene *scene);
void scene_draw_pointers(const Scene *scene, Clutter *clutter);
void scene_draw_labels(const Scene *scene, Clutter *clutter);
void scene_draw_effects(const Scene *scene);
void scene_draw_numbers(const Scene *scene);
void scene_draw_entrance_name(const Scene *scene);

/* They go over giants and props, so that no picture hides how far a mark reaches. */
void scene_draw_mark_edges(const Scene *scene);

bool scene_mark_has_hero(const Scene *scene, const MarkView *mark);

/* The arrows from those who throw to their marks. */
void scene_draw_throws(const Scene *scene);

/* In pixels. */
Point scene_mark_center(const Scene *scene, const MarkView *mark);

/* A faint picture of a body, unless another is in the way. */
void scene_draw_ghost(const Scene *scene, const Fate *fate);
void scene_draw_faint_terrain(const Scene *scene, const Label *terrain, Point cell);

#endif
