/* A level that moves steadily between silence and full. Unlike SDL2_mixer's own fades, it can turn back. */
#ifndef UNDERFOOT_APP_SOUND_FADER_H
#define UNDERFOOT_APP_SOUND_FADER_H

#include "sound/device.h"

/* A zeroed Fader is silent. */
typedef struct Fader {
    float level; /* from 0 to 1 */
    bool is_rising;
    Millis moved;
} Fader;

/* Goes on the way that it was going until `now`, and from then on rises or falls. `ms` is for a whole fade.
 */
static inline void fader_move(Fader *fader, bool rises, int ms, Millis now)
{
    const float step = (float)(now - fader->moved) / (float)ms;
    const float level = fader->level + (fader->is_rising ? step : -step);
    *fader = (Fader){SDL_clamp(level, 0.0F, 1.0F), rises, now};
}

static inline bool fader_is_moving(const Fader *fader)
{
    return fader->is_rising ? fader->level < 1 : fader->level > 0;
}

static inline bool fader_is_out(const Fader *fader)
{
    return !fader->is_rising && fader->level <= 0;
}

/* For SDL2_mixer. Squared, since the ear finds that even. */
static inline int fader_volume(const Fader *fader, int percent)
{
    return device_voice_volume(fader->level * fader->level * (float)percent / 100);
}

#endif
