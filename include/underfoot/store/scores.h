/* Finished runs. Each has a score and a text summary of its own in `finished/`, written once, so that two
 * copies of the game never write to one file. The high scores and the bestiary are sums over them. */
#ifndef UNDERFOOT_STORE_SCORES_H
#define UNDERFOOT_STORE_SCORES_H

#include "underfoot/store/save.h"

typedef enum Ending {
    ENDING_VICTORY,
    ENDING_DEATH,
    ENDING_GIVEN_UP,
} Ending;

typedef struct Score {
    Ending ending;
    char killer[NAME_MAX_BYTES + 1]; /* its name; empty unless the hero died */
    Progress progress;
} Score;

typedef ARRAY(Score) Scores;

/* Best first: victories by fewest turns, then the rest by depth and by kills.
 * A file that cannot be read adds a problem, and is left out and untouched. */
Scores scores_load(const char *data, Problems *problems);
void scores_free(Scores *scores);

typedef struct Epitaph {
    char text[NAME_MAX_BYTES + 64];
} Epitaph;

/* "Killed by the ogre on floor 3". */
Epitaph score_epitaph(const Score *score);

/* The tallies of every run, finished or not. Free the array. */
Tallies bestiary_load(const char *data, Problems *problems);

#endif
