/* How one run ended. */
#ifndef UNDERFOOT_STORE_SCORE_H
#define UNDERFOOT_STORE_SCORE_H

#include "underfoot/store/progress.h"

typedef enum Ending {
    ENDING_VICTORY,
    ENDING_DEATH,
    ENDING_GIVEN_UP,
    ENDING_COUNT,
} Ending;

typedef struct Score {
    Ending ending;
    char killer[NAME_MAX_BYTES + 1]; /* its name; empty unless the hero is known to have died of it */
    Progress progress;
} Score;

/* Of a run that ends now: one whose game is not over is given up. It has a copy of the tallies. */
Score score_of(const View *view, const Tallies *tallies);

typedef struct Epitaph {
    char text[NAME_MAX_BYTES + 64];
} Epitaph;

/* "Killed by the ogre on floor 3". */
Epitaph score_epitaph(const Score *score);

#endif
