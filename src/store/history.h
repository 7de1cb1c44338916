/* The latest turns of a gentle run, to one of which a death can be rewound. A zeroed History is empty. */
#ifndef UNDERFOOT_STORE_HISTORY_H
#define UNDERFOOT_STORE_HISTORY_H

#include "underfoot/game/snapshot.h"
#include "underfoot/store/journal.h"
#include "underfoot/store/recording.h"

enum {
    HISTORY_TURNS = 30,
    REWIND_LEAST_TURNS = 3,
    /* That the hero must then have a way to live through. */
    REWIND_SAFE_TURNS = 5,
};

typedef struct Checkpoint {
    int turn;
    Snapshot snapshot;
    Journal journal; /* with no messages, which a rewind need only cut short */
    bool needs_healing;
} Checkpoint;

/* The oldest first. */
typedef ARRAY(Checkpoint) History;

/* Call it with each state in which the hero lives. */
void history_note(History *history, Game *game, const Journal *journal);

/* Forgets the turns that lead up to this death, and returns the game at what is then the last checkpoint. If
 * all are doomed, that is the oldest, with the hero healed. NULL if there is none. */
Game *history_rewind(History *history, Game *lost);

/* Where history_rewind has just gone back to. */
RewindPoint history_rewind_point(const History *history);

/* Takes a journal back to the last checkpoint, but for its feats. */
void history_rewind_journal(const History *history, Journal *journal);

void history_free(History *history);

#endif
