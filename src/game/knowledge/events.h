/* The one filter between what happens and what the player is told. */
#ifndef UNDERFOOT_GAME_KNOWLEDGE_EVENTS_H
#define UNDERFOOT_GAME_KNOWLEDGE_EVENTS_H

#include "state.h"

/* Adds an Event with as much of the fact as the hero can tell, if any. `cells` may be NULL. */
void notice_fact(Game *game, Entity subject, const Fact *fact, const Area *cells);

/* The same for an impact that is only for show, and so is no fact: that of a step with a reach of its own. */
void notice_burst(Game *game, Entity source, Fact impact, const Effect *effect, const Area *cells);

#endif
