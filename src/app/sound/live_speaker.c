#include "sound/live_speaker.h"

Speaker *live_speaker_follow(LiveSpeaker *live, const Mods *mods, uint64_t stamp)
{
    if (stamp == live->stamp) {
        return live->speaker;
    }
    live->stamp = stamp;
    Paths sounds = mods_parts(mods, "sounds");
    /* A new speaker starts the music again, so mods without sounds leave the old one alone. */
    if (live->speaker == NULL || sounds.count > 0 || live->folders.mods.count > 0) {
        live_speaker_free(live);
        for (int i = 0; i < mods->count; i++) {
            mods_add(&live->held, mods->items[i]);
        }
        live->folders.mods = sounds;
        live->speaker = speaker_create(live->folders, live->announce);
    }
    return live->speaker;
}

void live_speaker_free(LiveSpeaker *live)
{
    if (live->speaker != NULL) {
        speaker_free(live->speaker);
    }
    live->speaker = NULL;
    paths_free(&live->folders.mods);
    mods_free(&live->held);
}
