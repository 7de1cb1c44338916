/* Steps of a playback as a scenario's `steps`, with the log as comments, and with expectations. */
#ifndef UNDERFOOT_SIM_TRANSCRIPT_STEPS_WRITER_H
#define UNDERFOOT_SIM_TRANSCRIPT_STEPS_WRITER_H

#include "transcript/playback.h"

/* Plays the game on, from before the step `first` to before the step `end`. */
void steps_write(TextBuffer *text, const Playback *playback, Game *game, int first, int end);

#endif
