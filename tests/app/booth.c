#include "booth.h"

#include "underfoot/base/file.h"
#include "underfoot/base/text.h"

enum {
    WAV_HEADER = 44,
    /* A resampler would overshoot at a sharp edge, and sdl2-compat always resamples. */
    RAMP_FRAMES = 300,
};

static void make_folder(const char *folder, const char *name)
{
    char *path = path_join(folder, name);
    assert_true(folder_make(path, NULL));
    free(path);
}

Booth booth_open(const char *name)
{
    Booth booth = {.assets = scratch_folder(name), .volumes = {100, {100, 100, 100}}};
    booth.data = path_join(booth.assets, "data");
    booth.heard = path_join(booth.assets, "device/heard.raw");
    booth.mixer = mixer_create((SoundFolders){.assets = booth.assets, .data = booth.data});
    make_folder(booth.assets, "sounds/shipped");
    make_folder(booth.data, "sounds");
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", booth.heard, 1);
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    return booth;
}

void booth_close(Booth *booth)
{
    mixer_free(booth->mixer);
    assert_int_equal(SDL_WasInit(SDL_INIT_EVENTS | SDL_INIT_AUDIO), SDL_INIT_EVENTS);
    SDL_Quit();
    problems_free(&booth->problems);
    free(booth->heard);
    free(booth->data);
    free(booth->assets);
}

void booth_plug_in(const Booth *booth)
{
    make_folder(booth->assets, "device");
}

void write_wave(const char *folder, const char *name, Uint32 rate, Uint32 count, Uint16 level)
{
    char *path = text_format("%s/sounds/%s", folder, name);
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    assert_non_null(file);
    SDL_RWwrite(file, "RIFF", 1, 4);
    SDL_WriteLE32(file, WAV_HEADER - 8 + 2 * count);
    SDL_RWwrite(file, "WAVEfmt \20\0\0\0\1\0\1\0", 1, 16);
    SDL_WriteLE32(file, rate);
    SDL_WriteLE32(file, 2 * rate);
    SDL_RWwrite(file, "\2\0\20\0data", 1, 8);
    SDL_WriteLE32(file, 2 * count);
    for (Uint32 i = 0; i < count; i++) {
        const Uint32 from_end = SDL_min(i, count - 1 - i);
        SDL_WriteLE16(file, (Uint16)(level * SDL_min(from_end, RAMP_FRAMES) / RAMP_FRAMES));
    }
    SDL_RWclose(file);
    free(path);
}

int booth_update(Booth *booth)
{
    const int wait = mixer_update(booth->mixer, &booth->scape, booth->volumes, booth->now, &booth->problems);
    booth->scape.cue_count = 0;
    booth->scape.is_lively = false;
    return wait;
}

int booth_play(Booth *booth, SoundCue cue)
{
    soundscape_add(&booth->scape, cue);
    return booth_update(booth);
}

bool booth_wait(Booth *booth, int ms)
{
    const Millis end = booth->now + ms;
    int wait = booth_update(booth);
    while (wait != MIXER_ASLEEP && booth->now + wait <= end) {
        booth->now += wait;
        wait = booth_update(booth);
    }
    booth->now = end;
    return wait == MIXER_ASLEEP;
}

Peaks booth_listen(Booth *booth)
{
    while (Mix_Playing(-1) > 0) {
        SDL_Delay(10);
    }
    /* The last buffer has been mixed, but may not have been written. */
    SDL_Delay(40);
    assert_true(booth_wait(booth, 2 * MIXER_REST_MS));
    Bytes heard;
    assert_true(file_read(booth->heard, 64, &heard, NULL));
    Peaks peaks = {0};
    Sint16 frame[DEVICE_SIDES];
    for (size_t i = 0; i + sizeof frame <= heard.size; i += sizeof frame) {
        memcpy(frame, heard.data + i, sizeof frame);
        peaks = (Peaks){int_max(peaks.left, abs(frame[0])), int_max(peaks.right, abs(frame[1]))};
    }
    free(heard.data);
    assert_true(file_remove(booth->heard, NULL));
    return peaks;
}
