/* Plays the sound effects. With no audio device, or no file for a sound, it is silent. */
#ifndef UNDERFOOT_APP_SPEAKER_H
#define UNDERFOOT_APP_SPEAKER_H

#include "underfoot/ui/input.h"
#include "underfoot/ui/sound.h"

typedef struct Speaker Speaker;

/* Touches neither the files nor the device until there is something to play, so the game starts no later. */
Speaker *speaker_create(const char *assets);
void speaker_free(Speaker *speaker);

/* Over whatever is still sounding. `volume` is in percent. A device that would not open is tried again for
 * a later sound. Each file that cannot be played adds a problem, once. */
void speaker_play(Speaker *speaker, Sounds sounds, int volume, Millis now, Problems *problems);

/* Call about once a second. After a few calls with nothing to play it closes the device, which would
 * otherwise keep a thread busy. Returns whether it is closed. */
bool speaker_rest(Speaker *speaker);

#endif
