/* Where the cursor starts for a keg, a rope or a throw, which are wasted on the nearest foe's own cell. */
#ifndef UNDERFOOT_UI_FORECAST_BEST_AIM_H
#define UNDERFOOT_UI_FORECAST_BEST_AIM_H

#include "underfoot/game/game.h"

/* Aims the command at the cell whose forecast spares the hero and hurts foes most, or else at the one nearest
 * a foe. Returns false, and leaves it alone, for any other item, with no foe in sight, or if no cell will do.
 */
bool best_aim(Game *game, Command *command);

#endif
