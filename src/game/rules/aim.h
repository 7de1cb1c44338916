/* Which cells each kind of attack marks. */
#ifndef UNDERFOOT_GAME_RULES_AIM_H
#define UNDERFOOT_GAME_RULES_AIM_H

#include "rules/actors.h"

/* Fills in all of a wind-up but its target and its time. Returns whether the attack would reach the prey, or
 * wear down its cover; the marks are laid either way. `outline` gets what would be marked with no walls
 * about. */
bool aim_attack(const Game *game, Entity attacker, int attack, const Body *prey, WindUp *wind_up,
                Area *outline);

#endif
