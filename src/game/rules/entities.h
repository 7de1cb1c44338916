/* Finding the entities that match a query, and acting on them in a fixed order. */
#ifndef UNDERFOOT_GAME_RULES_ENTITIES_H
#define UNDERFOOT_GAME_RULES_ENTITIES_H

#include "state.h"

typedef ARRAY(Entity) Entities;

bool any_entity(const Game *game, EcsMask with, EcsMask without);
int count_entities(const Game *game, EcsMask with, EcsMask without);

/* Those that match, by serial number. Free the result. */
Entities entities_in_order(const Game *game, EcsMask with, EcsMask without);

/* The same, of only those that pass a test. */
typedef bool EntityTest(const Game *game, Entity entity);
Entities entities_where(const Game *game, EcsMask with, EcsMask without, EntityTest *test);

typedef void EntityAction(Game *game, Entity entity);

/* For systems whose order matters. It flushes after each action, and skips any that no longer matches. */
void act_in_order(Game *game, EcsMask with, EcsMask without, EntityAction *action);

/* The same, for only those that pass a test at the start. */
void act_where(Game *game, EcsMask with, EcsMask without, EntityTest *test, EntityAction *action);

#endif
