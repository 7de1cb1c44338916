/* A body in the pose of the moment, and the steps of drawing it. */
#ifndef UNDERFOOT_UI_MAP_PUPPET_H
#define UNDERFOOT_UI_MAP_PUPPET_H

#include "map/things.h"

typedef struct Puppet {
    const Scene *scene;
    const CreatureView *creature;
    const Acting *acting;
    int opacity;
    bool is_glyph;
    /* While its limbs change cells: where they also lie, or NULL; and how far out the rest of them are. */
    const Body *settled;
    float reach;
} Puppet;

static inline Rect creature_core(const CreatureView *creature)
{
    return shape_bounds(creature->body.size.shape, creature->body.at);
}

/* Whether its core is only the head of a chain, as a serpent's is. */
static inline bool creature_is_chain(const CreatureView *creature)
{
    return shape_count(creature->body.size.shape) == 1 && creature->def->limbs.kind == LIMBS_CHAIN;
}

Subject puppet_subject(const CreatureView *creature, const Pose *pose);

/* The light on one of its cells. */
Paint puppet_paint_cell(const Puppet *puppet, Point cell);

/* Adds all but the light. */
Paint puppet_paint_state(const Puppet *puppet, Paint paint);

/* `offset` is in pixels. */
void puppet_draw_core(const Puppet *puppet, Point offset);
void puppet_draw_limbs(Puppet puppet, Point offset);
void puppet_draw_overlay(const Puppet *puppet, Point offset);

#endif
