/* What sets a monster after the hero, or after something else. */
#ifndef UNDERFOOT_GAME_RULES_ANGER_H
#define UNDERFOOT_GAME_RULES_ANGER_H

#include "rules/actors.h"

enum {
    GRUDGE_TURNS = 6
};

/* Wakes a hunter and sets it hunting. */
void alert(Game *game, Entity entity);

/* It goes for that creature or prop for a while, in place of the hero. */
void anger(Game *game, Entity entity, Entity against, int turns);

/* Of one that holds grudges, on being hurt. What a prop does is blamed on whoever set it off. */
void take_offence(Game *game, Entity victim, Entity source);

#endif
