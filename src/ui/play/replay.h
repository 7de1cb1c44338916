/* A scenario that plays itself on a Run, by a clock of its own. It knows of no screen. */
#ifndef UNDERFOOT_UI_PLAY_REPLAY_H
#define UNDERFOOT_UI_PLAY_REPLAY_H

#include "play/run.h"

#include "underfoot/sim/scenario.h"

/* A zeroed one has no scenario, and its clock is the real one. */
typedef struct Replay {
    Scenario *scenario; /* owned */
    bool is_playing;
    int speed; /* in steps from the usual one */
    Millis next_step;
    Millis real_time; /* as last told */
    Millis lead;      /* of its clock over that */
} Replay;

/* Moves its clock on, and returns the time by it. */
Millis replay_tick(Replay *replay, Millis now);

/* In per cent. */
int replay_speed(const Replay *replay);

/* With `goes_round`, the slowest follows the fastest. */
void replay_change_speed(Replay *replay, int step, bool goes_round);

bool replay_is_over(const Replay *replay);

/* The rest stop playing at the end, and after adding a problem for an expectation that fails. */

/* Starts the Run afresh, on the game after that many commands. */
void replay_seek(Replay *replay, Run *run, int commands, Problems *problems);

/* Plays the next command, if there is one. */
void replay_step(Replay *replay, Run *run, Problems *problems);

/* The same, if that is due and the command before has been shown. */
void replay_continue(Replay *replay, Run *run, Problems *problems);

#endif
