/* What the hero has met and killed in one run, gathered from the View and the Events. */
#ifndef UNDERFOOT_STORE_JOURNAL_H
#define UNDERFOOT_STORE_JOURNAL_H

#include "underfoot/game/game.h"

enum {
    JOURNAL_LINES = 12
};

/* By id, so that it outlasts the creature's definition. */
typedef struct Tally {
    char id[ID_MAX_BYTES + 1];
    int seen;      /* in how many runs */
    int killed;    /* how many died in the hero's sight */
    int killed_by; /* how many heroes it killed */
} Tally;

typedef ARRAY(Tally) Tallies;

/* NULL if that creature was never seen. */
const Tally *tallies_find(const Tallies *tallies, const char *id);

void tallies_add(Tallies *total, const Tallies *more);
int tallies_kills(const Tallies *tallies);

typedef struct Sighting {
    int creature; /* a CreatureView's id */
    const CreatureDef *def;
} Sighting;

/* A zeroed one is ready to use. Only its tallies are saved. */
typedef struct Journal {
    Tallies tallies;
    ARRAY(Sighting) sightings;                          /* on this floor; an event names no kind */
    char lines[JOURNAL_LINES][sizeof((Event){0}).text]; /* a ring of the latest messages */
    int line_count;
} Journal;

/* Call it on arriving, and after each command. */
void journal_note(Journal *journal, const View *view, const Events *events);

void journal_free(Journal *journal);

#endif
