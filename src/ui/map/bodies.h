/* Draws one creature, carcass or prop, as it stands just now. entities.c says which, and in what order. */
#ifndef UNDERFOOT_UI_MAP_BODIES_H
#define UNDERFOOT_UI_MAP_BODIES_H

#include "map/things.h"

/* Its shadow, and what shows which cells it fills. */
void body_draw_ground(const Scene *scene, const CreatureView *creature, const Acting *acting);

void body_draw(const Scene *scene, const CreatureView *creature, const Acting *acting);

/* Its core as it is posed just now. Good until another figure is asked for. */
const Figure *body_figure(const Scene *scene, const CreatureView *creature);

bool body_is_glyph(const Scene *scene, const CreatureView *creature);
bool body_swims(const Scene *scene, const CreatureView *creature, const Acting *acting);

/* Whether it is near enough to the hero for its cells and parts to matter. */
bool body_is_near(const Scene *scene, const CreatureView *creature);

void carcass_draw(const Scene *scene, const CreatureView *carcass);

/* Of a giant that leaves nothing in the way. */
void remains_draw(const Scene *scene, const CreatureView *fallen);

/* One that stands or lies, and one that hangs. */
void prop_draw(const Scene *scene, const CreatureView *prop, const Acting *acting);
void prop_draw_hanging(const Scene *scene, const CreatureView *prop, const Acting *acting);

#endif
