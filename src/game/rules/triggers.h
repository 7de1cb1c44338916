/* Which triggers a fact sets off. They join one queue, which reactions.h works through. */
#ifndef UNDERFOOT_GAME_RULES_TRIGGERS_H
#define UNDERFOOT_GAME_RULES_TRIGGERS_H

#include "rules/actors.h"

void triggers_hear(Game *game, Entity subject, Entity other, const Fact *fact);

/* Whether it, its statuses or its pack have any trigger for that. */
bool listens_for(const Game *game, Entity bearer, When when);

/* For an occasion that is no fact. */
void triggers_fire(Game *game, Entity bearer, When when);

#endif
