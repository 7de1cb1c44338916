/* What the files of travel share. */
#ifndef UNDERFOOT_GAME_TRAVEL_TRAVELLER_H
#define UNDERFOOT_GAME_TRAVEL_TRAVELLER_H

#include "travel/recall.h"
#include "travel/survey.h"

#include "underfoot/game/travel.h"

/* The hero makes headway by seeing new cells, taking an item or hacking a carcass: all things that run out.
 */
typedef struct Headway {
    int known_cells;
    int items;
    int64_t carcass_health;
} Headway;

/* The journey that is under way. */
typedef struct JourneyProgress {
    TravelGoal goal;
    int depth;
    bool is_done; /* its last step has been given */
    Headway headway;
    Points trail; /* where the hero has stood since the latest headway */
    Points route;
} JourneyProgress;

struct Traveller {
    Recall recall;
    Survey survey;
    JourneyProgress progress;
};

#endif
