/* Where the cursor starts when an item or a skill is taken up. */
#ifndef UNDERFOOT_UI_FORECAST_FIRST_AIM_H
#define UNDERFOOT_UI_FORECAST_FIRST_AIM_H

#include "underfoot/game/game.h"

/* The nearest foe that is safe to aim at; or else a safe cell whose blast reaches one; or else a safe prop.
 * Failing those, the nearest target, or the hero's own cell. A keg, a rope or a throw would be wasted on the
 * nearest foe, so it starts where its forecast is best. */
Point first_aim(Game *game, const ItemDef *item);

#endif
