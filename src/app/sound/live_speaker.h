/* A Speaker that follows the mods in play, and their files as they are saved. */
#ifndef UNDERFOOT_APP_SOUND_LIVE_SPEAKER_H
#define UNDERFOOT_APP_SOUND_LIVE_SPEAKER_H

#include "sound/speaker.h"

#include "underfoot/content/mod.h"

/* Set the assets, the data folder and `announce`, and leave the rest zeroed. */
typedef struct LiveSpeaker {
    SoundFolders folders;
    void (*announce)(void *unused);
    Speaker *speaker;
    Mods held; /* so that their zips stay open for as long as the speaker may read them */
    uint64_t stamp;
} LiveSpeaker;

/* Returns one that has those mods' sounds. `stamp` is never 0, and changes whenever they may have. */
Speaker *live_speaker_follow(LiveSpeaker *live, const Mods *mods, uint64_t stamp);

void live_speaker_free(LiveSpeaker *live);

#endif
