/* The sound files that there are, and which of them a cue plays. docs/sound.md gives the order. */
#ifndef UNDERFOOT_APP_SOUND_LIBRARY_H
#define UNDERFOOT_APP_SOUND_LIBRARY_H

#include "sound/sound_folders.h"

#include "underfoot/base/rng.h"
#include "underfoot/ui/sound.h"

typedef struct SoundFile {
    char *path;
    char *name; /* in lower case, without its variant's number or its ending */
    int folder; /* the lowest wins */
    bool is_broken;
    bool was_latest; /* of its variants to be picked */
} SoundFile;

typedef struct SoundLibrary {
    ARRAY(SoundFile) files;
    int folder_count;
    Rng luck;
} SoundLibrary;

/* Each file that cannot be played adds a problem. */
SoundLibrary sound_library_read(SoundFolders folders, Problems *problems);
void sound_library_free(SoundLibrary *library);

/* NULL if there is none. Never the same variant twice running. */
SoundFile *sound_library_pick(SoundLibrary *library, const SoundCue *cue);

/* For a file that SDL has just failed to decode: reports it, and picks it no more. */
void sound_library_reject(SoundFile *file, Problems *problems);

#endif
