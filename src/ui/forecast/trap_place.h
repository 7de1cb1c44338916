/* Where the cursor starts for a keg, a rope or the like, which is wasted on a creature's own cell. */
#ifndef UNDERFOOT_UI_FORECAST_TRAP_PLACE_H
#define UNDERFOOT_UI_FORECAST_TRAP_PLACE_H

#include "underfoot/game/game.h"

/* Whether all that it does is to leave a prop or ground behind. */
bool item_is_trap(const ItemDef *item);

/* Aims the command at the free cell whose forecast spares the hero and hurts foes most, or else at the one
 * nearest a foe. Returns false, and leaves it alone, if no foe is in sight or no cell will do. */
bool trap_place(Game *game, Command *command);

#endif
