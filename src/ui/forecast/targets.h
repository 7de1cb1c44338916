/* The cells that the cursor steps through. */
#ifndef UNDERFOOT_UI_FORECAST_TARGETS_H
#define UNDERFOOT_UI_FORECAST_TARGETS_H

#include "underfoot/game/view.h"

/* Creatures, nearest first, and then props. With no item aimed, loot and stairs follow. Free the result. */
Points targets_list(const View *view, const ItemDef *aimed);

#endif
