/* Makes a Soundscape heard: effects, a bed and music. With no device, or no file for a sound, it is silent.
 * It has no clock or thread of its own, and a call may wait for the device or the disk. */
#ifndef UNDERFOOT_APP_SOUND_MIXER_H
#define UNDERFOOT_APP_SOUND_MIXER_H

#include "sound/sound_folders.h"

#include "underfoot/ui/input.h"
#include "underfoot/ui/sound.h"

enum {
    /* With the music off, the device is closed this long after the player last acted. */
    MIXER_REST_MS = 4200,
    MIXER_ASLEEP = -1,
};

typedef struct Mixer Mixer;

/* Touches neither the files nor the device until there is something to play. The folders' names must outlive
 * it. */
Mixer *mixer_create(SoundFolders folders);
void mixer_free(Mixer *mixer);

/* Returns the milliseconds after which to call again, even with no news; or MIXER_ASLEEP, once the device is
 * closed. Each file that cannot be played adds a problem, once. */
int mixer_update(Mixer *mixer, const Soundscape *scape, Volumes volumes, Millis now, Problems *problems);

#endif
