/* Which sound each event makes. Playing them is the app's job. */
#ifndef UNDERFOOT_UI_SOUND_H
#define UNDERFOOT_UI_SOUND_H

#include "underfoot/game/game.h"

typedef enum Sound {
    SOUND_HIT,
    SOUND_GLANCE,
    SOUND_HURT,
    SOUND_KILL,
    SOUND_HEAL,
    SOUND_PICK_UP,
    SOUND_SHOT,
    SOUND_WARNING,
    SOUND_IMPACT,
    SOUND_RUBBLE,
    SOUND_TREAD,
    SOUND_STAIRS,
    SOUND_DEFEAT,
    SOUND_VICTORY,
    SOUND_COUNT,
} Sound;

/* Bit s is set for each Sound s, so ten blows in a turn are no louder than one. */
typedef unsigned Sounds;

/* Of its file: assets/sounds/<name>.wav. */
const char *sound_name(Sound sound);

Sounds sounds_of(const Events *events, const View *view);

#endif
