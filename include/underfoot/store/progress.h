/* How far a run has come, as both its save and its score record it. */
#ifndef UNDERFOOT_STORE_PROGRESS_H
#define UNDERFOOT_STORE_PROGRESS_H

#include "underfoot/store/journal.h"

/* Enough to tell runs apart, with no content loaded. */
typedef struct Progress {
    uint64_t seed;
    int depth;
    int turn;
    int health;
    int max_health;
    uint64_t time; /* in seconds since 1970 */
    Tallies tallies;
} Progress;

/* As of now, with a copy of the tallies. */
Progress progress_of(const View *view, const Tallies *tallies);

typedef struct Date {
    char text[32];
} Date;

/* In local time: "2027-01-02 08:03". */
Date progress_date(const Progress *progress);

#endif
