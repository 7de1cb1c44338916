/* A Mixer with a clock that the test moves. SDL's disk driver writes what would be heard to a file. */
#ifndef UNDERFOOT_TESTS_APP_BOOTH_H
#define UNDERFOOT_TESTS_APP_BOOTH_H

#include "support/test.h"

#include "sound/device.h"
#include "sound/mixer.h"

typedef struct Booth {
    char *assets; /* with no sounds at first */
    char *data;
    char *heard; /* in a folder that is missing until booth_plug_in, so that the device cannot open */
    Mixer *mixer;
    Volumes volumes;
    Soundscape scape;
    Millis now;
    Problems problems;
} Booth;

/* The loudest sample on each side. */
typedef struct Peaks {
    int left;
    int right;
} Peaks;

/* With every volume at full. */
Booth booth_open(const char *name);
void booth_close(Booth *booth);
void booth_plug_in(const Booth *booth);

/* One channel of 16 bits, that holds one level between soft ends. `name` is within the folder's `sounds`. */
void write_wave(const char *folder, const char *name, Uint32 rate, Uint32 count, Uint16 level);

/* Each returns what mixer_update does. */
int booth_update(Booth *booth);
int booth_play(Booth *booth, SoundCue cue);

/* Lets that much time pass with the game still, calling the mixer as often as it asks. Returns whether it has
 * gone to sleep. */
bool booth_wait(Booth *booth, int ms);

/* Waits until the device has played all the effects and closed, and removes the recording. */
Peaks booth_listen(Booth *booth);

#endif
