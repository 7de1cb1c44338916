#include "sound/device.h"

#include "underfoot/base/macros.h"
#include "underfoot/base/platform.h"

#include <math.h>

enum {
    HEADROOM = 4,
    /* A decibel short of full scale, since the system may yet resample it. */
    CEILING = 29000,
    /* The frames over which the gain goes most of the way down to a loud passage, and back up. */
    ATTACK_FRAMES = 16,
    RELEASE_FRAMES = DEVICE_RATE / 8,
    /* A failure to open the device can be slow, so the tries grow rarer. */
    FIRST_RETRY_MS = 500,
    LAST_RETRY_MS = 8000,
};

static float full_gain(Device *device)
{
    return (float)(HEADROOM * SDL_AtomicGet(&device->volume)) / 100;
}

/* On the audio thread. It sees a buffer's peak before it gets there, so the gain is down in time. */
static void limit(void *context, Uint8 *bytes, int size)
{
    Device *device = context;
    Sint16 *samples = (Sint16 *)(void *)bytes;
    const int count = size / (int)sizeof *samples;
    int peak = 1;
    for (int i = 0; i < count; i++) {
        peak = int_max(peak, abs(samples[i]));
    }
    const float target = fminf(full_gain(device), CEILING / (float)peak);
    const float pace =
        1.0F / (float)(DEVICE_SIDES * (target < device->gain ? ATTACK_FRAMES : RELEASE_FRAMES));
    for (int i = 0; i < count; i++) {
        device->gain += (target - device->gain) * pace;
        device->gain = fminf(device->gain, CEILING / (float)int_max(1, abs(samples[i])));
        samples[i] = (Sint16)((float)samples[i] * device->gain);
    }
}

static bool start(Device *device)
{
    /* Quitting a subsystem that never started would take SDL's events with it. */
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    if (Mix_OpenAudioDevice(DEVICE_RATE, AUDIO_S16SYS, DEVICE_SIDES, platform_sound_buffer(), NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    Mix_AllocateChannels(DEVICE_VOICES);
    device->gain = full_gain(device);
    Mix_SetPostMix(limit, device);
    return true;
}

bool device_open(Device *device, Millis now)
{
    if (!device->is_open && now >= device->next_try) {
        if (device->retry_ms > 0) {
            /* The first failure has said why. */
            platform_hush_sound_errors();
        }
        device->is_open = start(device);
        device->retry_ms =
            device->is_open ? 0 : int_clamp(2 * device->retry_ms, FIRST_RETRY_MS, LAST_RETRY_MS);
        device->next_try = now + device->retry_ms;
    }
    return device->is_open;
}

/* SDL's audio goes too, since it may have a thread that polls for new devices. */
void device_close(Device *device)
{
    if (device->is_open) {
        Mix_HaltChannel(-1);
        Mix_SetPostMix(NULL, NULL);
        Mix_CloseAudio();
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    device->is_open = false;
}

void device_set_volume(Device *device, int percent)
{
    SDL_AtomicSet(&device->volume, percent);
}

int device_voice_volume(float share)
{
    return (int)ceilf(share * MIX_MAX_VOLUME / HEADROOM);
}
