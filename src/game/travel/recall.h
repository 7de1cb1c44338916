/* What travel keeps from earlier Views of a floor. It is not saved. A zeroed Recall holds nothing. */
#ifndef UNDERFOOT_GAME_TRAVEL_RECALL_H
#define UNDERFOOT_GAME_TRAVEL_RECALL_H

#include "underfoot/game/view.h"

/* A cell that a creature covered when it was last seen, and that has not been seen empty since. */
typedef struct SeenCell {
    int creature; /* its id */
    Point cell;
    int until; /* the turn on which it is forgotten */
} SeenCell;

typedef struct Recall {
    uint64_t seed;
    int depth; /* 0 before any View */
    ARRAY(SeenCell) sightings;
    Points homes; /* places that the hero has held at their own size, or else the first that would do */
    BitGrid is_home;
} Recall;

/* Forgets everything first, if the floor is another. */
void recall_observe(Recall *recall, const View *view);

/* Whether it has observed this floor. */
bool recall_is_of(const Recall *recall, const View *view);

void recall_free(Recall *recall);

/* How the hero will move once any change of size has worn off. */
Mover hero_own_mover(const View *view);

#endif
