/* What the hero has met, killed, done and been told in one run, gathered from the View and the Events. */
#ifndef UNDERFOOT_STORE_JOURNAL_H
#define UNDERFOOT_STORE_JOURNAL_H

#include "underfoot/game/game.h"
#include "underfoot/narration/narration.h"
#include "underfoot/store/scars.h"
#include "underfoot/store/story.h"

enum {
    MESSAGES_KEPT = 400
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

typedef struct PastMessage {
    Sentence sentence;
    int turn;
} PastMessage;

/* The oldest first. */
typedef ARRAY(PastMessage) Messages;

void messages_forget_after(Messages *messages, int turn);

/* A zeroed one is ready to use. */
typedef struct Journal {
    Tallies tallies;
    Messages messages;
    Scars scars;
    Story story;
} Journal;

/* Call it on arriving, and after each command. */
void journal_note(Journal *journal, const View *view, const Events *events);

void journal_free(Journal *journal);

#endif
