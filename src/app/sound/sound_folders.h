/* Where sounds are looked for. */
#ifndef UNDERFOOT_APP_SOUND_SOUND_FOLDERS_H
#define UNDERFOOT_APP_SOUND_SOUND_FOLDERS_H

#include "underfoot/base/file.h"

typedef struct SoundFolders {
    const char *assets;
    const char *data; /* the user's folder; may be NULL */
    Paths mods;       /* their sounds/, in the order of loading */
} SoundFolders;

#endif
