#include "underfoot/ui/sound.h"

#include "underfoot/base/text.h"

SoundName sound_name(Sound sound, const char *thing, Heft heft)
{
#define SOUND_NAME(KIND, name, STAND_IN) #name,
    static const char *const NAMES[SOUND_COUNT] = {SOUND_KINDS(SOUND_NAME)};
    static const char *const HEFTS[HEFT_COUNT] = {"", "-large", "-huge"};
    const bool has_thing = thing != NULL && thing[0] != '\0';
    SoundName name;
    text_print(name.text, sizeof name.text, "%s%s%s%s", NAMES[sound], has_thing ? "_" : "",
               has_thing ? thing : "", HEFTS[heft]);
    return name;
}

Sound sound_stand_in(Sound sound)
{
#define SOUND_STAND_IN(KIND, name, STAND_IN) SOUND_##STAND_IN,
    static const Sound STAND_INS[SOUND_COUNT] = {SOUND_KINDS(SOUND_STAND_IN)};
    return STAND_INS[sound];
}

SoundChannel sound_channel(Sound sound)
{
    if (sound < SOUND_BED) {
        return CHANNEL_EFFECTS;
    }
    return sound == SOUND_BED ? CHANNEL_AMBIENCE : CHANNEL_MUSIC;
}

void soundscape_add(Soundscape *scape, SoundCue cue)
{
    for (int i = 0; i < scape->cue_count; i++) {
        SoundCue *old = &scape->cues[i];
        if (old->sound == cue.sound && old->heft == cue.heft && text_same(old->thing, cue.thing)) {
            *old = cue.faintness < old->faintness ? cue : *old;
            return;
        }
    }
    if (scape->cue_count == SOUND_CUES_MAX) {
        memmove(scape->cues, scape->cues + 1, (size_t)--scape->cue_count * sizeof cue);
    }
    scape->cues[scape->cue_count++] = cue;
}
