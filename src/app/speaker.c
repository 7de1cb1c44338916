#include "speaker.h"

#include "sound_file.h"

#include <SDL.h>
#include <SDL_mixer.h>

enum {
    RATE = 22050,
    BUFFER_SAMPLES = 512,
    VOICES = 32,
    ANY_VOICE = -1,
    RESTS_BEFORE_CLOSING = 3,
    /* A failure to open the device can be slow, and fills the terminal, so the tries grow rarer. */
    FIRST_RETRY_MS = 500,
    LAST_RETRY_MS = 8000,
};

typedef struct Sample {
    Bytes file;
    Mix_Chunk *chunk; /* in the device's format, which never changes; NULL until it is first played */
} Sample;

struct Speaker {
    char *folder;
    bool has_read_files;
    Sample samples[SOUND_COUNT];
    bool is_open;
    int rests;
    int retry_ms;
    Millis next_try;
};

Speaker *speaker_create(const char *assets)
{
    Speaker *speaker = NEW(Speaker, 1);
    speaker->folder = path_join(assets, "sounds");
    return speaker;
}

/* SDL's audio goes too, since it may have a thread that polls for new devices. */
static void close_device(Speaker *speaker)
{
    if (speaker->is_open) {
        Mix_CloseAudio();
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    speaker->is_open = false;
}

void speaker_free(Speaker *speaker)
{
    close_device(speaker);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        Mix_FreeChunk(speaker->samples[sound].chunk);
        free(speaker->samples[sound].file.data);
    }
    free(speaker->folder);
    free(speaker);
}

static void read_files(Speaker *speaker, Problems *problems)
{
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        char *path = text_format("%s/%s.wav", speaker->folder, sound_name(sound));
        speaker->samples[sound].file = sound_file_read(path, problems);
        free(path);
    }
    speaker->has_read_files = true;
}

static bool open_device(void)
{
    /* Quitting a subsystem that never started would take SDL's events with it. */
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    if (Mix_OpenAudioDevice(RATE, AUDIO_S16SYS, 1, BUFFER_SAMPLES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    Mix_AllocateChannels(VOICES);
    return true;
}

static bool wake(Speaker *speaker, Millis now)
{
    if (!speaker->is_open && now >= speaker->next_try) {
        speaker->is_open = open_device();
        speaker->retry_ms =
            speaker->is_open ? 0 : int_clamp(2 * speaker->retry_ms, FIRST_RETRY_MS, LAST_RETRY_MS);
        speaker->next_try = now + speaker->retry_ms;
    }
    return speaker->is_open;
}

static void play(Sample *sample)
{
    if (sample->chunk == NULL && sample->file.data != NULL) {
        sample->chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(sample->file.data, (int)sample->file.size), 1);
    }
    if (sample->chunk != NULL) {
        Mix_PlayChannel(ANY_VOICE, sample->chunk, 0);
    }
}

void speaker_play(Speaker *speaker, Sounds sounds, int volume, Millis now, Problems *problems)
{
    if (sounds == 0 || volume == 0) {
        return;
    }
    if (!speaker->has_read_files) {
        read_files(speaker, problems);
    }
    if (!wake(speaker, now)) {
        return;
    }
    Mix_Volume(ANY_VOICE, volume * MIX_MAX_VOLUME / 100);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        if ((sounds >> sound & 1U) != 0) {
            play(&speaker->samples[sound]);
        }
    }
    speaker->rests = 0;
}

bool speaker_rest(Speaker *speaker)
{
    if (speaker->is_open && Mix_Playing(ANY_VOICE) == 0 && ++speaker->rests == RESTS_BEFORE_CLOSING) {
        close_device(speaker);
    }
    return !speaker->is_open;
}
