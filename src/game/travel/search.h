/* Finds the route to a goal, or else what is in the way. */
#ifndef UNDERFOOT_GAME_TRAVEL_SEARCH_H
#define UNDERFOOT_GAME_TRAVEL_SEARCH_H

#include "travel/traveller.h"

/* The first step of the route, which replaces `route`. If it does not go on, `route` is left empty. */
TravelStep search_route(Traveller *traveller, const View *view, TravelGoal goal, Points *route);

#endif
