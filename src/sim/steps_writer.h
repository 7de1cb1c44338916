/* Steps of a reel as a scenario's `steps`, with the log as comments, and with expectations. */
#ifndef UNDERFOOT_SIM_STEPS_WRITER_H
#define UNDERFOOT_SIM_STEPS_WRITER_H

#include "reel.h"

/* Plays the game on, from before the step `first` to before the step `end`. */
void steps_write(TextBuffer *text, const Reel *reel, Game *game, int first, int end);

#endif
