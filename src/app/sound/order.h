/* What a Speaker has been asked to play, and has yet to pass to its Mixer. A zeroed one asks for silence. */
#ifndef UNDERFOOT_APP_SOUND_ORDER_H
#define UNDERFOOT_APP_SOUND_ORDER_H

#include "underfoot/ui/sound.h"

typedef struct SoundOrder {
    Soundscape scape;
    Volumes volumes;
} SoundOrder;

/* Keeps the cues that were not yet taken. Returns whether there was any news. */
bool sound_order_amend(SoundOrder *order, const Soundscape *scape, Volumes volumes);

/* Leaves in it only what lasts, such as the mood. */
SoundOrder sound_order_take(SoundOrder *order);

#endif
