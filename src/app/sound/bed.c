#include "sound/bed.h"

#include "sound/sound_file.h"

#include "underfoot/base/platform.h"
#include "underfoot/base/text.h"

enum {
    RISE_MS = 900,
    MENDED_FRAMES = DEVICE_RATE / 50,
    FRAME_BYTES = DEVICE_SIDES * sizeof(Sint16),
};

void bed_mend_seam(Mix_Chunk *chunk)
{
    Sint16(*frames)[DEVICE_SIDES] = (void *)chunk->abuf;
    const int count = (int)(chunk->alen / FRAME_BYTES);
    for (int side = 0; side < DEVICE_SIDES && count > MENDED_FRAMES; side++) {
        const int step = frames[0][side] - frames[count - 1][side];
        for (int i = 0; i < MENDED_FRAMES; i++) {
            Sint16 *sample = &frames[count - MENDED_FRAMES + i][side];
            *sample = (Sint16)int_clamp(*sample + step * i / MENDED_FRAMES, INT16_MIN, INT16_MAX);
        }
    }
}

static void reverse(Uint8 *first, Uint8 *end)
{
    for (; first + 1 < end; first++, end--) {
        const Uint8 byte = *first;
        *first = end[-1];
        end[-1] = byte;
    }
}

/* A bed comes and goes often, and would soon be known by its first seconds. */
static void start_anywhere(Mix_Chunk *chunk, Rng *luck)
{
    Uint8 *middle = chunk->abuf + FRAME_BYTES * rng_below(luck, int_max(1, (int)(chunk->alen / FRAME_BYTES)));
    reverse(chunk->abuf, middle);
    reverse(middle, chunk->abuf + chunk->alen);
    reverse(chunk->abuf, chunk->abuf + chunk->alen);
}

static void start(Bed *bed, SoundLibrary *library, const char *region, Millis now, Problems *problems)
{
    bed->cue = (SoundCue){.sound = SOUND_BED};
    text_print(bed->cue.thing, sizeof bed->cue.thing, "%s", region);
    for (SoundFile *file = sound_library_pick(library, &bed->cue); file != NULL;
         file = sound_library_pick(library, &bed->cue)) {
        bed->chunk = Mix_LoadWAV_RW(sound_file_open(file->path), SDL_TRUE);
        if (bed->chunk != NULL) {
            /* Decoding took as much again, in small pieces. */
            platform_return_memory();
            bed_mend_seam(bed->chunk);
            start_anywhere(bed->chunk, &library->luck);
            bed->fader = (Fader){.is_rising = true, .moved = now};
            Mix_Volume(BED_VOICE, 0);
            Mix_PlayChannel(BED_VOICE, bed->chunk, -1);
            return;
        }
        sound_library_reject(file, problems);
    }
}

void bed_update(Bed *bed, SoundLibrary *library, const char *region, int volume, Millis now,
                Problems *problems)
{
    if (bed->chunk != NULL) {
        const bool is_wanted = region != NULL && text_same(region, bed->cue.thing);
        fader_move(&bed->fader, is_wanted, region != NULL && bed->fader.is_rising ? RISE_MS : BED_FADE_MS,
                   now);
        Mix_Volume(BED_VOICE, fader_volume(&bed->fader, volume));
        if (fader_is_out(&bed->fader)) {
            bed_stop(bed);
        }
    }
    if (bed->chunk == NULL && region != NULL) {
        start(bed, library, region, now, problems);
    }
}

void bed_stop(Bed *bed)
{
    Mix_FreeChunk(bed->chunk);
    *bed = (Bed){0};
}
