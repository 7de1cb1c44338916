/* Where one creature or item may start. */
#ifndef UNDERFOOT_MAPGEN_SPAWN_FIT_H
#define UNDERFOOT_MAPGEN_SPAWN_FIT_H

#include "builder.h"

/* Any creature but a prop. */
static inline bool is_creature(Kind kind)
{
    return kind.creature != NULL && !kind.creature->is_prop;
}

/* A prop that stands on the ground. */
static inline bool is_obstacle(Kind kind)
{
    return kind.creature != NULL && kind.creature->is_prop && !creature_has(kind.creature, TRAIT_OVERHEAD);
}

static inline bool is_giant(Kind kind)
{
    return kind.creature != NULL && creature_is_large(kind.creature);
}

/* The cells that it keeps to itself. */
Rect spawn_extent(Kind kind, Point at);

/* Nothing else is there, it stands firm on ground that will not yield, and its limbs have room. */
bool spawn_fits(const MapBuilder *builder, Kind kind, Point at);

/* Whether it could see, be seen by or attack a hero who arrives at `start`. */
bool spawn_threatens(const Content *content, Kind kind, Point at, Point start);

void spawn_add(MapBuilder *builder, Spawn spawn);

#endif
