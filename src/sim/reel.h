/* A recording that is known to lead to the present game, and can be played again from its start. */
#ifndef UNDERFOOT_SIM_REEL_H
#define UNDERFOOT_SIM_REEL_H

#include "step.h"

#include "underfoot/sim/transcript.h"

/* How things stood between two steps. */
typedef struct Situation {
    int turn;
    int depth;
    bool is_fight;
} Situation;

typedef struct Reel {
    Game *end;                   /* borrowed */
    const Snapshot *start;       /* NULL for a new run */
    Shortfall shortfall;         /* why that is not NULL */
    ARRAY(Step) steps;           /* each is played once */
    ARRAY(Situation) situations; /* one before each step, and one at the end */
    Snapshot present;
} Reel;

/* From as far back as it can be played. Returns false if that is not even the present. Free it either way. */
bool reel_load(Reel *reel, const Recording *recording, Game *end);
void reel_free(Reel *reel);

/* The game after that many steps, which the caller frees. */
Game *reel_seek(const Reel *reel, int steps);

void reel_play(const Reel *reel, int index, Game *game);

#endif
