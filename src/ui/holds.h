/* Where a giant can be climbed. */
#ifndef UNDERFOOT_UI_HOLDS_H
#define UNDERFOOT_UI_HOLDS_H

#include "underfoot/game/view.h"

bool has_icy_part(const CreatureView *giant);

/* Its cell that is nearest to `from` and not icy; or `from`, if it has none. */
Point nearest_hold(const CreatureView *giant, Point from);

#endif
