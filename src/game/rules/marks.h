/* Marked attacks: which cells each kind marks, and how long the hero is given to leave them. */
#ifndef UNDERFOOT_GAME_RULES_MARKS_H
#define UNDERFOOT_GAME_RULES_MARKS_H

#include "rules/actors.h"

/* Aims one of a monster's attacks at the hero. Returns false if it would not reach. */
bool aim_attack(const Game *game, Entity monster, int attack, WindUp *wind_up);

/* Cancels the wind-up of a body that has been moved, resized or stunned. */
void spoil_wind_up(Game *game, Entity entity);

/* After the hero changes size: gives each wind-up time enough for the new body to leave its marks. */
void stretch_wind_ups(Game *game);

#endif
