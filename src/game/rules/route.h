/* A* for one monster, with its own costs: digging, keeping off plates, and going round other bodies. */
#ifndef UNDERFOOT_GAME_RULES_ROUTE_H
#define UNDERFOOT_GAME_RULES_ROUTE_H

#include "rules/placement.h"

typedef struct RouteRequest RouteRequest;

struct RouteRequest {
    const Game *game;
    Placement placement;
    Body target; /* its core */
    Rect goal;   /* for the core's top-left */
    /* Optional, to narrow the goal. */
    bool (*arrives)(const RouteRequest *route, Point at);
    bool ends_in_crowd; /* the goal is small, and other bodies are likely to be round it */

    bool digs;
    bool is_wary;
    bool is_chain;
    bool crushes;
};

/* With no goal yet. */
RouteRequest route_request_of(const Game *game, Entity monster);

/* Gives the monster the intent to take the first step of the cheapest way. Returns false if there is none
 * nearby, or it is there already. */
bool follow_route(Game *game, const RouteRequest *route);

#endif
