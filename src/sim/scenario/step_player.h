/* Plays a scenario's steps, a command at a time. */
#ifndef UNDERFOOT_SIM_SCENARIO_STEP_PLAYER_H
#define UNDERFOOT_SIM_SCENARIO_STEP_PLAYER_H

#include "scenario/step.h"

#include "underfoot/sim/scenario.h"

typedef struct StepPlayer {
    Steps steps;
    Game *game;
    int next;     /* the index of a step */
    int repeats;  /* how often that has been played */
    int commands; /* so far */

    /* The log since the latest expectation, which is kept only if the next asks about it. */
    bool listens;
    TextBuffer told;
} StepPlayer;

StepPlayer step_player_create(Steps steps, Game *game);
void step_player_free(StepPlayer *player);

/* Takes the steps before the next command that can be played. Returns false after adding problems. */
bool step_player_catch_up(StepPlayer *player, Reader *reader, const Observer *observer);

/* The step of the next command, or NULL at the end. The player must have caught up. */
const Step *step_player_next(const StepPlayer *player);

/* Plays that, which there must be, and catches up. `observer` may be NULL. */
bool step_player_advance(StepPlayer *player, Reader *reader, const Observer *observer);

#endif
