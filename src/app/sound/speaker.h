/* Runs the Mixer apart from the frames, so that no frame waits for a device to open or a file to decode. */
#ifndef UNDERFOOT_APP_SOUND_SPEAKER_H
#define UNDERFOOT_APP_SOUND_SPEAKER_H

#include "sound/sound_folders.h"

#include "underfoot/ui/sound.h"

typedef struct Speaker Speaker;

/* The folders are mixer_create's. `announce` is called, perhaps on another thread, when it has problems. */
Speaker *speaker_create(SoundFolders folders, void (*announce)(void *unused));
void speaker_free(Speaker *speaker);

/* Returns at once, with any problems that have come up since the last call. With no news, it wakes nothing.
 */
Problems speaker_play(Speaker *speaker, const Soundscape *scape, Volumes volumes);

#endif
