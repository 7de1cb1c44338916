/* Who fights whom. */
#ifndef UNDERFOOT_GAME_RULES_SIDES_H
#define UNDERFOOT_GAME_RULES_SIDES_H

#include "rules/actors.h"

/* Between actors it runs both ways. A prop is the foe only of one that wants it. */
bool is_foe(const Game *game, Entity a, Entity b);

/* Whom it goes after this turn: the hero, unless system_target has found it another. An ally with no foe
 * in sight follows the hero. */
Entity target_of(const Game *game, Entity actor);

/* Whether it is free to act, and sees a target that is a foe. */
bool is_ready_to_fight(const Game *game, Entity monster);

/* In its Viewshed, or NO_ENTITY. A grudge or bait comes first; and of two as near, the older, and so the
 * hero. */
Entity nearest_foe(const Game *game, Entity actor);

#endif
