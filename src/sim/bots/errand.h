/* Where a bot wants to be: beside a foe, at an item, at the edge of the known, or on the stairs.
 * It gives the search a distance to shorten, and leaves every command to it. */
#ifndef UNDERFOOT_SIM_BOTS_ERRAND_H
#define UNDERFOOT_SIM_BOTS_ERRAND_H

#include "bots/foes.h"
#include "bots/style.h"

#include "underfoot/game/travel.h"
#include "underfoot/grid/dijkstra.h"

typedef enum Purpose {
    PURPOSE_FIGHT,
    PURPOSE_EXPLORE,
    PURPOSE_BREAK_IN, /* to the place nearest to a prize that is shut away */
    PURPOSE_LEAVE,
    PURPOSE_CLEAR, /* along `places`, where a prop blocks the only way */
    PURPOSE_ROAM,  /* no way on is known */
} Purpose;

/* Good for one floor. */
typedef struct Errand {
    Purpose purpose;
    int distance; /* of the hero, now */
    int boldness; /* grows each time that the hero is back at a place with nothing gained */
    int roamed;   /* turns */

    const Style *style;
    int depth;
    int arrived_at;
    int known_cells;
    int *stays; /* by cell, since the last gain */
    Foes foes;
    Points prizes_tried;
    Point bound_for; /* the end of its latest route */
    Point exit;      /* the stair or the amulet that it is leaving by */
    int bound_until; /* the turn until which it keeps to that end, whatever comes up */

    Traveller *traveller;
    Points places; /* a route, or goals */
    BitGrid fits;
    BitGrid paths; /* the places that distances are measured over */
    DijkstraMap *map;
} Errand;

Errand errand_create(const Style *style, const View *view);

/* Safe on a zeroed one. */
void errand_free(Errand *errand);

/* Call it once a turn. */
void errand_update(Errand *errand, const View *view);

/* In steps, for a hero who had moved there. */
int errand_distance(const Errand *errand, Point at);

#endif
