/* How a body looks and what it is doing, which both Views and Events tell. */
#ifndef UNDERFOOT_GAME_KNOWLEDGE_APPEARANCE_H
#define UNDERFOOT_GAME_KNOWLEDGE_APPEARANCE_H

#include "state.h"

/* All of a CreatureView but what takes the rules of blows and climbing to work out. Good until the world next
 * changes. */
CreatureView view_appearance(const Game *game, Entity entity);

#endif
