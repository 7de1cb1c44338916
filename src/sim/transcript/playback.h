/* A recording that is known to lead to the present game, and can be played again from its start. */
#ifndef UNDERFOOT_SIM_TRANSCRIPT_PLAYBACK_H
#define UNDERFOOT_SIM_TRANSCRIPT_PLAYBACK_H

#include "scenario/step.h"

#include "underfoot/sim/transcript.h"

/* How things stood between two steps. */
typedef struct Situation {
    int turn;
    int depth;
    bool is_fight;
} Situation;

typedef struct Playback {
    Game *end;                   /* borrowed */
    const Snapshot *start;       /* NULL for a new run */
    Shortfall shortfall;         /* why that is not NULL */
    ARRAY(Step) steps;           /* each is played once */
    ARRAY(Situation) situations; /* one before each step, and one at the end */
    Snapshot present;
} Playback;

/* From as far back as it can be played. Returns false if that is not even the present. Free it either way. */
bool playback_load(Playback *playback, const Recording *recording, Game *end);
void playback_free(Playback *playback);

/* The game after that many steps, which the caller frees. */
Game *playback_seek(const Playback *playback, int steps);

void playback_play(const Playback *playback, int index, Game *game);

#endif
