/* A trial as it is being played: a scenario with a goal, whose turns can be taken back. */
#ifndef UNDERFOOT_SIM_TRIAL_H
#define UNDERFOOT_SIM_TRIAL_H

#include "underfoot/game/game.h"
#include "underfoot/sim/challenge.h"

typedef struct Trial Trial;

/* Plays the scenario's steps, which set the scene. Returns NULL after adding problems. */
Trial *trial_load(const Content *content, const char *path, Problems *problems);

/* Safe on NULL. */
void trial_free(Trial *trial);

const char *trial_name(const Trial *trial);
const Challenge *trial_challenge(const Trial *trial);
Outset trial_outset(const Trial *trial);

/* Good until the next rewind. */
Game *trial_game(const Trial *trial);

/* As game_play. Only while the verdict is open. */
bool trial_play(Trial *trial, Command command);

/* That the player has taken. */
int trial_turns(const Trial *trial);
Verdict trial_verdict(const Trial *trial);

/* Goes back to just after that many turns, by playing them again on a new game. */
void trial_rewind(Trial *trial, int turns);

#endif
