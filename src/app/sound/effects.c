#include "sound/effects.h"

#include "sound/sound_file.h"

#include <math.h>

enum {
    /* Of decoded sound that is kept, unless more than that is playing. */
    KEPT_BYTES = 512 * 1024,
    /* Nearer together than this, two of a sound are heard as one that is louder. */
    REPEAT_MS = 45,
    /* More cues than this at once share the loudness of this many. */
    CROWD = 3,
    PAN_FULL = 255,
    EFFECTS_GROUP = 1,
};

/* The first that plays that chunk, or with NULL the first that is free. DEVICE_VOICES if there is none. */
static int find_voice(const Mix_Chunk *chunk)
{
    int voice = BED_VOICE + 1;
    while (voice < DEVICE_VOICES && (Mix_Playing(voice) != 0 ? Mix_GetChunk(voice) : NULL) != chunk) {
        voice++;
    }
    return voice;
}

/* With none free, it cuts off the oldest sound, of which little is left. */
static int take_voice(void)
{
    int voice = find_voice(NULL);
    if (voice == DEVICE_VOICES) {
        Mix_GroupChannels(BED_VOICE + 1, DEVICE_VOICES - 1, EFFECTS_GROUP);
        voice = int_max(BED_VOICE + 1, Mix_GroupOldest(EFFECTS_GROUP));
        Mix_HaltChannel(voice);
    }
    return voice;
}

static void forget_oldest(Effects *effects)
{
    size_t bytes = 0;
    FOR_EACH (const Sample, sample, &effects->samples) {
        bytes += sample->chunk->alen;
    }
    int kept = 0;
    FOR_EACH (const Sample, sample, &effects->samples) {
        if (bytes > KEPT_BYTES && find_voice(sample->chunk) == DEVICE_VOICES) {
            bytes -= sample->chunk->alen;
            Mix_FreeChunk(sample->chunk);
        } else {
            effects->samples.items[kept++] = *sample;
        }
    }
    effects->samples.count = kept;
}

static Mix_Chunk *decode(Effects *effects, const SoundFile *file)
{
    Sample latest = {.file = file};
    int kept = 0;
    FOR_EACH (const Sample, sample, &effects->samples) {
        if (sample->file == file) {
            latest = *sample;
        } else {
            effects->samples.items[kept++] = *sample;
        }
    }
    effects->samples.count = kept;
    latest.chunk =
        latest.chunk != NULL ? latest.chunk : Mix_LoadWAV_RW(sound_file_open(file->path), SDL_TRUE);
    if (latest.chunk != NULL) {
        array_push(&effects->samples, latest);
    }
    return latest.chunk;
}

static Mix_Chunk *load(Effects *effects, SoundLibrary *library, const SoundCue *cue, Problems *problems)
{
    for (SoundFile *file = sound_library_pick(library, cue); file != NULL;
         file = sound_library_pick(library, cue)) {
        Mix_Chunk *chunk = decode(effects, file);
        if (chunk != NULL) {
            return chunk;
        }
        sound_library_reject(file, problems);
    }
    return NULL;
}

/* `away` is the percent that the pan takes from this side. */
static Uint8 side_level(const SoundCue *cue, int away)
{
    return (Uint8)(PAN_FULL * (100 - int_max(0, away)) * (100 - cue->faintness) / (100 * 100));
}

void effects_play(Effects *effects, SoundLibrary *library, const Soundscape *scape, int volume, Millis now,
                  Problems *problems)
{
    const float share = (float)volume / 100 * sqrtf((float)CROWD / (float)int_max(CROWD, scape->cue_count));
    for (int i = 0; i < scape->cue_count; i++) {
        const SoundCue *cue = &scape->cues[i];
        Millis *ready = &effects->ready[cue->sound][cue->heft];
        /* Two of one Soundscape are of different things, such as a keg and a pillar. */
        const bool is_repeat = now < *ready && *ready != now + REPEAT_MS;
        Mix_Chunk *chunk = is_repeat ? NULL : load(effects, library, cue, problems);
        if (chunk != NULL) {
            const int voice = take_voice();
            Mix_Volume(voice, device_voice_volume(share));
            Mix_SetPanning(voice, side_level(cue, cue->pan), side_level(cue, -cue->pan));
            Mix_PlayChannel(voice, chunk, 0);
            *ready = now + REPEAT_MS;
        }
    }
    forget_oldest(effects);
}

bool effects_are_sounding(void)
{
    return Mix_Playing(-1) > Mix_Playing(BED_VOICE);
}

void effects_free(Effects *effects)
{
    FOR_EACH (const Sample, sample, &effects->samples) {
        Mix_FreeChunk(sample->chunk);
    }
    array_free(&effects->samples);
}
