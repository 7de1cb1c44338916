/* What is drawn for a moment for each cue, besides the bodies. effects.c picks among these. */
#ifndef UNDERFOOT_UI_MAP_EFFECTS_H
#define UNDERFOOT_UI_MAP_EFFECTS_H

#include "map/particles.h"

/* From 0 to 1 over `length` milliseconds, from `delay` after the cue's moment. It runs on past both. */
static inline float cue_age(const Scene *scene, const Cue *cue, int delay, int length)
{
    return (float)(scene->motion->now - cue->moment - delay) / (float)length;
}

/* Of what an attack, an item or a prop sends out: that of the ground that it leaves, or else its own. */
Color effect_color(const Event *event);

/* The part of an impact that lies under the bodies, and the part that lies over them. */
void impact_draw_ground(const Scene *scene, const Cue *cue);
void impact_draw(const Scene *scene, const Cue *cue);

/* A shot, or what a skill sends out. */
void missile_draw(const Scene *scene, const Cue *cue);

/* With its point at `tip`. */
void missile_draw_arrow(const Scene *scene, Spot tip, Spot way, float length);
void missile_draw_line(const Scene *scene, Spot from, Spot to, Color color, float thickness);

/* Of a wound or of healing. */
void number_draw(const Scene *scene, const Cue *cue);

/* The middle of that number, in cells. */
Spot number_place(const Scene *scene, const Cue *cue);

#endif
