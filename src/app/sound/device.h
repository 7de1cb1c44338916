/* The audio device, as SDL2_mixer opens it, and the last stage of its mix.
 *
 * SDL2_mixer clips when voices add up to more than full scale. So every voice is mixed at a fraction of its
 * level, and the last stage gives back as much of that as there is room for. */
#ifndef UNDERFOOT_APP_SOUND_DEVICE_H
#define UNDERFOOT_APP_SOUND_DEVICE_H

#include "underfoot/ui/input.h"

#include <SDL.h>
#include <SDL_mixer.h>

enum {
    DEVICE_RATE = 32000,
    DEVICE_SIDES = 2,
    /* SDL2_mixer's channels: the first is the bed's, and the rest are for effects. */
    BED_VOICE = 0,
    DEVICE_VOICES = 32,
};

/* A zeroed Device is closed. It stays where it is while it is open. */
typedef struct Device {
    bool is_open;
    int retry_ms;
    Millis next_try;
    SDL_atomic_t volume; /* in percent */
    float gain;          /* the audio thread's own */
} Device;

/* Returns whether it is open. One that would not open is tried again at a later call. */
bool device_open(Device *device, Millis now);
void device_close(Device *device);

/* Of the whole mix. */
void device_set_volume(Device *device, int percent);

/* What to give SDL2_mixer for a voice at that share of its file's level. */
int device_voice_volume(float share);

#endif
