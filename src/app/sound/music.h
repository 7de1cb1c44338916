/* Streams a piece for the mood. A great beast's loops; any other is played once, and a silence follows. */
#ifndef UNDERFOOT_APP_SOUND_MUSIC_H
#define UNDERFOOT_APP_SOUND_MUSIC_H

#include "sound/fader.h"
#include "sound/library.h"

enum {
    MUSIC_GAP_MS = 50000
};

/* A zeroed Music is silent. */
typedef struct Music {
    Mix_Music *piece; /* NULL between pieces */
    Mood mood;        /* of the latest */
    Fader fader;
    Millis next_piece;
} Music;

/* Whether a piece should begin. In the same mood, one does so only for a player who is there to hear it. */
bool music_is_due(const Music *music, Mood mood, bool is_lively, Millis now);

/* Needs the device open, unless no piece is playing and the mood is silent. `volume` is in percent. */
void music_update(Music *music, Mood mood, int volume, Millis now);

/* Needs the device open. */
void music_start(Music *music, SoundLibrary *library, Mood mood, int volume, Millis now, Problems *problems);

void music_stop(Music *music);

#endif
