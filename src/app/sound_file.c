#include "sound_file.h"

#include <SDL.h>

/* Resampling takes memory by a sound's length in time, which the file's size does not limit. */
enum {
    LARGEST_FILE_MIB = 4,
    LOWEST_RATE = 4000,
    HIGHEST_RATE = 384000,
    MOST_SECONDS = 100,
};

static bool check_wave(const char *path, Bytes file, Problems *problems)
{
    SDL_AudioSpec spec;
    Uint8 *samples = NULL;
    Uint32 size = 0;
    if (SDL_LoadWAV_RW(SDL_RWFromConstMem(file.data, (int)file.size), 1, &spec, &samples, &size) == NULL) {
        problems_add(problems, path, 0, "this is no WAV file that can be played (%s)",
                     file.size > 0 ? SDL_GetError() : "it is empty");
        return false;
    }
    SDL_FreeWAV(samples);
    if (spec.freq < LOWEST_RATE || spec.freq > HIGHEST_RATE) {
        problems_add(problems, path, 0, "its sample rate is %d Hz, and must be from %d to %d", spec.freq,
                     LOWEST_RATE, HIGHEST_RATE);
        return false;
    }
    const int64_t bytes_a_second = (int64_t)spec.freq * spec.channels * SDL_AUDIO_BITSIZE(spec.format) / 8;
    if (size > bytes_a_second * MOST_SECONDS) {
        problems_add(problems, path, 0, "it lasts longer than the limit of %d seconds", MOST_SECONDS);
        return false;
    }
    return true;
}

Bytes sound_file_read(const char *path, Problems *problems)
{
    Bytes file = {0};
    if (file_exists(path) && file_read(path, LARGEST_FILE_MIB, &file, problems) &&
        check_wave(path, file, problems)) {
        return file;
    }
    free(file.data);
    return (Bytes){0};
}
