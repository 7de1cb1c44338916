/* The commands of a run, as the steps of a scenario. sim/transcript.h makes a file of them.
 *
 *     recording_prepare(&recording, game);
 *     game_play(game, command);
 *     recording_add(&recording, "move n", game_view(game)->turn);
 *
 * A save keeps the steps, but they lead to the same game only while the content stays the same. So the game
 * is also kept as it was when it was taken up, and the steps since then can always be played from there. */
#ifndef UNDERFOOT_STORE_RECORDING_H
#define UNDERFOOT_STORE_RECORDING_H

#include "underfoot/game/snapshot.h"

#define HEAL_STEP "heal"

enum {
    /* Of steps, past which a recording starts afresh. */
    RECORDING_MAX_KIB = 512
};

/* The end of the steps up to some turn. */
typedef struct StepMark {
    int turn;
    int length;
} StepMark;

/* A zeroed one is ready for a game whose start is unknown. */
typedef struct Recording {
    TextBuffer steps; /* one a line */
    bool has_start;   /* they begin with the run */
    Snapshot taken_up;
    ARRAY(StepMark) marks; /* of `taken_up` and of each step since; empty until it is prepared */
} Recording;

/* Where a gentle run goes on after a death. */
typedef struct RewindPoint {
    int turn;
    bool heals;
} RewindPoint;

/* `steps` are those from the run's start, or NULL if they are unknown. */
Recording recording_from(const char *steps);
void recording_free(Recording *recording);

/* Call it before each command. */
void recording_prepare(Recording *recording, Game *game);

/* `turn` is the one that the step led to. */
void recording_add(Recording *recording, const char *step, int turn);

void recording_rewind(Recording *recording, RewindPoint point);

/* What a save keeps, for recording_from: as it is, or as a rewind would leave it. The caller frees it. */
char *recording_to_save(const Recording *recording, const RewindPoint *rewind);

/* Each borrows. The second needs a recording that has been prepared. */
const char *recording_all_steps(const Recording *recording);
const char *recording_steps_since_taken_up(const Recording *recording);

#endif
