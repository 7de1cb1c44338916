/* What a giant's parts mean to the hero just now. */
#ifndef UNDERFOOT_UI_PARTS_H
#define UNDERFOOT_UI_PARTS_H

#include "underfoot/game/view.h"

/* 0 while it is not its own size. */
static inline int named_part_count(const CreatureView *creature)
{
    return creature->wounds != NULL ? creature->def->named_parts : 0;
}

/* Out of reach from the ground: high and whole, on a giant that stands. */
bool part_is_high(const CreatureView *giant, const PartDef *part);

bool part_is_head(const PartDef *part);

/* A broken one is not. */
bool part_is_handhold(const CreatureView *giant, const PartDef *part);

bool has_icy_part(const CreatureView *giant);

/* Its cell that is nearest to `from` and not icy; or `from`, if it has none. */
Point nearest_hold(const CreatureView *giant, Point from);

#endif
