/* Plays every short cycle of commands over and over against a beast, to find those that kill it unhurt. */
#ifndef UNDERFOOT_TESTS_GAME_CYCLES_H
#define UNDERFOOT_TESTS_GAME_CYCLES_H

#include "underfoot/game/inspect.h"

enum {
    CYCLE_MAX_LENGTH = 6
};

typedef struct CycleCounts {
    int wins;
    int wounding; /* cycles that hurt the beast at all */
} CycleCounts;

/* The beast is the first creature in sight. Prints the shortest few that win. */
CycleCounts cycles_search(Game *game, int longest);

#endif
