/* Loops the sound of the region, and fades it in and out. It needs the device open. */
#ifndef UNDERFOOT_APP_SOUND_BED_H
#define UNDERFOOT_APP_SOUND_BED_H

#include "sound/fader.h"
#include "sound/library.h"

enum {
    BED_FADE_MS = 1800
};

/* A zeroed Bed is silent. */
typedef struct Bed {
    Mix_Chunk *chunk; /* NULL while it is silent */
    SoundCue cue;
    Fader fader;
} Bed;

/* `region` is NULL for silence. `volume` is in percent. */
void bed_update(Bed *bed, SoundLibrary *library, const char *region, int volume, Millis now,
                Problems *problems);

void bed_stop(Bed *bed);

/* Bends the end of a loop to meet its start. Lossy coding leaves a step there, however it was made. */
void bed_mend_seam(Mix_Chunk *chunk);

#endif
