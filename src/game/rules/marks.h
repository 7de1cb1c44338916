/* Beginning and ending wind-ups. aim.h says which cells they mark. */
#ifndef UNDERFOOT_GAME_RULES_MARKS_H
#define UNDERFOOT_GAME_RULES_MARKS_H

#include "rules/actors.h"

/* Whether its parts, and anything that holds it, allow the attack. Its cooldown is not asked. */
bool can_use_attack(const Game *game, Entity attacker, const AttackDef *attack);

/* Whether a goad or a taunt could bring it on. */
bool can_misdirect(const Game *game, Entity attacker, const AttackDef *attack);

/* Whether it could begin the attack now, and its marks would cover its target. */
bool attack_reaches(Game *game, Entity attacker, const AttackDef *attack);

/* Marks the cells of the first attack that is ready and would reach the attacker's target. A mount only
 * answers its rider. Returns false if there is none. */
bool begin_wind_up(Game *game, Entity attacker);

typedef enum Insistence {
    IF_IT_REACHES,
    REGARDLESS,
} Insistence;

/* That one attack, ready or not, in place of any other. */
bool begin_attack(Game *game, Entity attacker, const AttackDef *attack, Insistence insistence);

/* Its first attack that would reach the prey lands there in the monsters' next turn, in place of any other.
 * With REGARDLESS, its first of all is aimed that way. */
bool misdirect(Game *game, Entity attacker, const Body *prey, Insistence insistence);

/* Cancels the wind-up of a body that has been moved, resized or stunned. */
void spoil_wind_up(Game *game, Entity entity);

/* After the hero changes size: gives each wind-up time enough for the new body to leave its marks. */
void stretch_wind_ups(Game *game);

#endif
