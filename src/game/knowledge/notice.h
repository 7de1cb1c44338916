/* The one filter between what happens and what the player is told. */
#ifndef UNDERFOOT_GAME_KNOWLEDGE_NOTICE_H
#define UNDERFOOT_GAME_KNOWLEDGE_NOTICE_H

#include "state.h"

/* Adds an Event with as much of the fact as the hero can tell, if any. `cells` may be NULL. */
void notice_fact(Game *game, Entity subject, const Fact *fact, const Area *cells);

#endif
