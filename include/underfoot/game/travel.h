/* Routes for the hero, from the View alone: for travel, auto-explore and the bots. */
#ifndef UNDERFOOT_GAME_TRAVEL_H
#define UNDERFOOT_GAME_TRAVEL_H

#include "underfoot/game/view.h"

/* Working memory, which follows the View from floor to floor. */
typedef struct Traveller Traveller;

Traveller *traveller_create(void);
void traveller_free(Traveller *traveller);

/* Routes swim only to save a long way round. While this is set, they never do. */
void traveller_keep_dry(Traveller *traveller, bool keeps_dry);

/* Whether the hero would be swimming at that place, and so unable to strike. */
bool travel_swims_at(const View *view, Point at);

/* Both replace `route` with the places of the hero's top-left after each step, and return false if there is
 * none. A route keeps to known terrain, goes round creatures, never enters marks, fire or what would give
 * way, and never touches the stairs or the amulet unless they are its target. It may lead through a carcass,
 * which a step hacks. */

/* To cover `target` or, if a creature is there, to strike it: the last step is then the blow. */
bool travel_route(Traveller *traveller, const View *view, Point target, Points *route);

/* To the nearest known item, or the nearest place from which more of the floor can be seen. */
bool travel_explore(Traveller *traveller, const View *view, Points *route);

#endif
