/* Exploring and travelling, a step at a time. The route is planned afresh for each step. */
#ifndef UNDERFOOT_UI_PLAY_JOURNEY_H
#define UNDERFOOT_UI_PLAY_JOURNEY_H

#include "play/run.h"

/* Each takes its first step at once, or says why it cannot. */
void journey_explore(Run *run);
void journey_to_stairs(Run *run);
void journey_to(Run *run, Point target);

/* Whether journey_to would be a single step or blow, and which way. */
bool journey_is_one_step(Run *run, Point target, Direction *direction);

/* Takes the next step, if it is time to. */
void journey_continue(Run *run);

#endif
