/* Giving a status, with what follows from it. */
#ifndef UNDERFOOT_GAME_RULES_INFLICT_H
#define UNDERFOOT_GAME_RULES_INFLICT_H

#include "state.h"

/* The hero, who never loses a turn, is held in place of being stunned or toppled. `by` may be NO_ENTITY. */
void inflict(Game *game, Entity entity, Entity by, const StatusDef *status, int turns);

/* The same, with no fact, for when another says as much. */
void inflict_quietly(Game *game, Entity entity, const StatusDef *status, int turns);

#endif
