/* How far a run has come, as both its save and its score record it. */
#ifndef UNDERFOOT_STORE_PROGRESS_H
#define UNDERFOOT_STORE_PROGRESS_H

#include "underfoot/store/journal.h"
#include "underfoot/store/terms.h"

enum {
    PACK_KEYS = 9,
    MOD_NAMES_BYTES = 400,
};

/* The id of the item on each number key, from 1; empty where there is none. */
typedef struct PackKeys {
    char ids[PACK_KEYS][ID_MAX_BYTES + 1];
} PackKeys;

/* Enough to tell runs apart, with no content loaded. */
typedef struct Progress {
    uint64_t seed;
    int depth;
    int turn;
    int health;
    int max_health;
    uint64_t time; /* in seconds since 1970 */
    Terms terms;
    char mod_names[MOD_NAMES_BYTES]; /* "Dragons 1.2, Oxen" */
    int rewinds;
    Tallies tallies;
    Story story;
    /* In a save only. */
    const Mods *mods; /* the content's, to be written; NULL once it has been read back */
    PackKeys pack_keys;
    Messages messages;
    Scars scars;
    char *steps; /* for recording_from; may be NULL */
} Progress;

/* As of now, with a copy of the tallies. */
Progress progress_of(const View *view, const Tallies *tallies);

static inline bool progress_is_modded(const Progress *progress)
{
    return progress->mod_names[0] != '\0';
}

void progress_free(Progress *progress);

typedef struct Date {
    char text[32];
} Date;

/* In local time: "2027-01-02 08:03". */
Date progress_date(const Progress *progress);

#endif
