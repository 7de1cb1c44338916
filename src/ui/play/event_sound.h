/* Which sound an event makes, how heavy it is, and from where. */
#ifndef UNDERFOOT_UI_PLAY_EVENT_SOUND_H
#define UNDERFOOT_UI_PLAY_EVENT_SOUND_H

#include "underfoot/game/event.h"
#include "underfoot/ui/sound.h"

/* Returns false if it makes none. */
bool event_sound(const Event *event, const View *view, SoundCue *cue);

/* A sound from that cell, as the hero hears it. */
SoundCue sound_from(Sound sound, Point cell, const View *view);

/* Whether it has music, and a waking and a death of its own. */
static inline bool creature_is_momentous(const CreatureView *creature)
{
    return creature->is_great_beast || creature->is_guardian;
}

#endif
