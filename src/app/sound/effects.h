/* Plays cues, and keeps the latest few decoded. All of it but effects_free needs the device open. */
#ifndef UNDERFOOT_APP_SOUND_EFFECTS_H
#define UNDERFOOT_APP_SOUND_EFFECTS_H

#include "sound/device.h"
#include "sound/library.h"

typedef struct Sample {
    const SoundFile *file;
    Mix_Chunk *chunk;
} Sample;

/* A zeroed one is ready to use. */
typedef struct Effects {
    ARRAY(Sample) samples;                 /* the latest to be played is last */
    Millis ready[SOUND_COUNT][HEFT_COUNT]; /* when each may be played again */
} Effects;

/* Over whatever is still sounding. `volume` is in percent. */
void effects_play(Effects *effects, SoundLibrary *library, const Soundscape *scape, int volume, Millis now,
                  Problems *problems);

bool effects_are_sounding(void);
void effects_free(Effects *effects);

#endif
