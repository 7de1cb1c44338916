#include "speaker.h"

#include "underfoot/base/file.h"

#include <SDL.h>

enum {
    RATE = 22050,
    BUFFER_SAMPLES = 512,
    LARGEST_FILE_MIB = 4,
    RESTS_BEFORE_CLOSING = 3,
};

typedef ARRAY(Uint8) Wave;

struct Speaker {
    char *folder;
    bool has_started;
    bool is_mute;
    Wave waves[SOUND_COUNT];
    SDL_AudioDeviceID device;
    Wave queued; /* all that was last given to the device */
    int rests;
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
    if (speaker->device != 0) {
        SDL_CloseAudioDevice(speaker->device);
    }
    speaker->device = 0;
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void speaker_free(Speaker *speaker)
{
    close_device(speaker);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        array_free(&speaker->waves[sound]);
    }
    array_free(&speaker->queued);
    free(speaker->folder);
    free(speaker);
}

/* Empty if the bytes are no WAV file. */
static Wave decode(Bytes file)
{
    Wave wave = {0};
    SDL_AudioSpec spec;
    Uint8 *samples = NULL;
    Uint32 size = 0;
    if (SDL_LoadWAV_RW(SDL_RWFromConstMem(file.data, (int)file.size), 1, &spec, &samples, &size) == NULL) {
        return wave;
    }
    SDL_AudioStream *stream =
        SDL_NewAudioStream(spec.format, spec.channels, spec.freq, AUDIO_S16SYS, 1, RATE);
    if (stream != NULL && SDL_AudioStreamPut(stream, samples, (int)size) == 0 &&
        SDL_AudioStreamFlush(stream) == 0) {
        array_reserve(&wave, SDL_AudioStreamAvailable(stream));
        wave.count = int_max(0, SDL_AudioStreamGet(stream, wave.items, SDL_AudioStreamAvailable(stream)));
    }
    SDL_FreeAudioStream(stream);
    SDL_FreeWAV(samples);
    return wave;
}

static void load_waves(Speaker *speaker)
{
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        char *path = text_format("%s/%s.wav", speaker->folder, sound_name(sound));
        Bytes file;
        if (file_read(path, LARGEST_FILE_MIB, &file, NULL)) {
            speaker->waves[sound] = decode(file);
        }
        free(file.data);
        free(path);
    }
}

static bool open_device(Speaker *speaker)
{
    if (!speaker->has_started) {
        speaker->has_started = true;
        load_waves(speaker);
    }
    if (speaker->device == 0 && !speaker->is_mute) {
        const SDL_AudioSpec spec = {
            .freq = RATE, .format = AUDIO_S16SYS, .channels = 1, .samples = BUFFER_SAMPLES};
        speaker->device =
            SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 ? SDL_OpenAudioDevice(NULL, 0, &spec, NULL, 0) : 0;
        speaker->is_mute = speaker->device == 0;
        if (speaker->is_mute) {
            close_device(speaker);
        } else {
            SDL_PauseAudioDevice(speaker->device, 0);
        }
    }
    return !speaker->is_mute;
}

static void mix(Wave *into, const Uint8 *bytes, int count, int volume)
{
    while (into->count < count) {
        array_push(into, 0);
    }
    SDL_MixAudioFormat(into->items, bytes, AUDIO_S16SYS, (Uint32)count, volume * SDL_MIX_MAXVOLUME / 100);
}

void speaker_play(Speaker *speaker, Sounds sounds, int volume)
{
    if (sounds == 0 || volume == 0 || !open_device(speaker)) {
        return;
    }
    /* What has not been heard yet is taken back, and queued again under the new sounds. */
    const int unheard = (int)SDL_GetQueuedAudioSize(speaker->device);
    SDL_ClearQueuedAudio(speaker->device);
    Wave mixed = {0};
    if (unheard > 0) {
        mix(&mixed, speaker->queued.items + speaker->queued.count - unheard, unheard, 100);
    }
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        if ((sounds >> sound & 1U) != 0) {
            mix(&mixed, speaker->waves[sound].items, speaker->waves[sound].count, volume);
        }
    }
    SDL_QueueAudio(speaker->device, mixed.items, (Uint32)mixed.count);
    array_free(&speaker->queued);
    speaker->queued = mixed;
    speaker->rests = 0;
}

bool speaker_rest(Speaker *speaker)
{
    if (speaker->device != 0 && SDL_GetQueuedAudioSize(speaker->device) == 0 &&
        ++speaker->rests == RESTS_BEFORE_CLOSING) {
        close_device(speaker);
    }
    return speaker->device == 0;
}
