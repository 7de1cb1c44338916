/* Whether a trigger answers what has happened. */
#ifndef UNDERFOOT_GAME_RULES_CONDITIONS_H
#define UNDERFOOT_GAME_RULES_CONDITIONS_H

#include "state.h"

/* Something that has happened to one bearer. */
typedef struct Occasion {
    Game *game;
    When when;
    Entity bearer;
    Entity other;
    const Fact *fact;
    Entity culprit; /* the fact's other party, who is not the bearer's where the bearer only looks on */
} Occasion;

bool trigger_applies(const Trigger *trigger, const Occasion *occasion);

#endif
