/* Marked attacks: which cells each kind marks, and how long the hero is given to leave them. */
#ifndef UNDERFOOT_GAME_RULES_MARKS_H
#define UNDERFOOT_GAME_RULES_MARKS_H

#include "rules/actors.h"

/* Marks the cells of the first attack that is ready and would reach the attacker's target. Returns false if
 * there is none. */
bool begin_wind_up(Game *game, Entity attacker);

/* Cancels the wind-up of a body that has been moved, resized or stunned. */
void spoil_wind_up(Game *game, Entity entity);

/* After the hero changes size: gives each wind-up time enough for the new body to leave its marks. */
void stretch_wind_ups(Game *game);

#endif
