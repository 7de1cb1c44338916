/* What is done to a whole track once it has been performed. */
#ifndef UNDERFOOT_TOOLS_SOUNDS_MASTERING_H
#define UNDERFOOT_TOOLS_SOUNDS_MASTERING_H

#include "track.h"

/* Adds the echo of a stone hall, which takes `seconds` to fall by 60 dB. */
void add_echo(Track *track, double amount, double seconds);

/* Leaves both sides the same. */
void fold_to_mono(Track *track);

/* Takes off rumble and fizz, sets the loudest 400 ms to `loudness` in LUFS as far as the peaks allow, and
 * ends all but a loop in silence. */
void master(Track *track, double loudness);

#endif
