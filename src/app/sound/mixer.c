#include "sound/mixer.h"

#include "sound/bed.h"
#include "sound/effects.h"
#include "sound/music.h"

enum {
    FADE_STEP_MS = 20,
    WATCH_MS = 200,
    /* How long each goes on with the game still. Beside music, a bed has no need to hurry. */
    BED_HOLD_MS = MIXER_REST_MS - BED_FADE_MS - WATCH_MS,
    BED_HOLD_WITH_MUSIC_MS = 12000,
    BEAST_HOLD_MS = 90000,
};

struct Mixer {
    SoundFolders folders;
    bool has_library;
    SoundLibrary library;
    Device device;
    Effects effects;
    Bed bed;
    Music music;
    Millis still_since;
};

/* What should be heard, given the volumes and how long the game has been still. */
typedef struct Programme {
    bool has_cues;
    const char *region; /* NULL for no bed */
    Mood mood;
} Programme;

Mixer *mixer_create(SoundFolders folders)
{
    Mixer *mixer = NEW(Mixer, 1);
    *mixer = (Mixer){.folders = folders, .still_since = INT32_MIN};
    return mixer;
}

static void fall_silent(Mixer *mixer)
{
    music_stop(&mixer->music);
    bed_stop(&mixer->bed);
    effects_free(&mixer->effects);
    device_close(&mixer->device);
}

void mixer_free(Mixer *mixer)
{
    fall_silent(mixer);
    sound_library_free(&mixer->library);
    free(mixer);
}

static bool is_on(Volumes volumes, SoundChannel channel)
{
    return volumes.whole > 0 && volumes.channels[channel] > 0;
}

static Programme programme_for(const Soundscape *scape, Volumes volumes, Millis still)
{
    const bool has_music = is_on(volumes, CHANNEL_MUSIC);
    const bool has_bed = scape->has_bed && is_on(volumes, CHANNEL_AMBIENCE) &&
                         still < (has_music ? BED_HOLD_WITH_MUSIC_MS : BED_HOLD_MS);
    const bool has_tired = scape->mood == MOOD_BEAST && still >= BEAST_HOLD_MS;
    return (Programme){.has_cues = scape->cue_count > 0 && is_on(volumes, CHANNEL_EFFECTS),
                       .region = has_bed ? scape->region : NULL,
                       .mood = has_music && !has_tired ? scape->mood : MOOD_SILENT};
}

static bool wake(Mixer *mixer, Millis now, Problems *problems)
{
    if (!mixer->has_library) {
        mixer->library = sound_library_read(mixer->folders, problems);
        mixer->has_library = true;
    }
    return device_open(&mixer->device, now);
}

/* An open device keeps a thread busy, even with silence. */
static int rest(Mixer *mixer, Millis now)
{
    const bool has_piece = mixer->music.piece != NULL;
    if (fader_is_moving(&mixer->bed.fader) || (has_piece && fader_is_moving(&mixer->music.fader))) {
        return FADE_STEP_MS;
    }
    if (has_piece || mixer->bed.chunk != NULL || effects_are_sounding() ||
        now < mixer->still_since + MIXER_REST_MS) {
        return WATCH_MS;
    }
    fall_silent(mixer);
    return MIXER_ASLEEP;
}

int mixer_update(Mixer *mixer, const Soundscape *scape, Volumes volumes, Millis now, Problems *problems)
{
    mixer->still_since = scape->is_lively ? now : mixer->still_since;
    const Programme programme = programme_for(scape, volumes, now - mixer->still_since);
    const int *levels = volumes.channels;
    device_set_volume(&mixer->device, volumes.whole);
    music_update(&mixer->music, programme.mood, levels[CHANNEL_MUSIC], now);
    const bool has_new_piece = music_is_due(&mixer->music, programme.mood, scape->is_lively, now);
    const bool has_work = programme.has_cues || programme.region != NULL || has_new_piece;
    if (!mixer->device.is_open && !(has_work && wake(mixer, now, problems))) {
        return MIXER_ASLEEP;
    }
    if (programme.has_cues) {
        effects_play(&mixer->effects, &mixer->library, scape, levels[CHANNEL_EFFECTS], now, problems);
    }
    if (has_new_piece) {
        music_start(&mixer->music, &mixer->library, programme.mood, levels[CHANNEL_MUSIC], now, problems);
    }
    bed_update(&mixer->bed, &mixer->library, programme.region, levels[CHANNEL_AMBIENCE], now, problems);
    return rest(mixer, now);
}
