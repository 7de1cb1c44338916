#include "sound/order.h"

#include <string.h>

static bool is_news(const SoundOrder *order, const Soundscape *scape, Volumes volumes)
{
    const Soundscape *old = &order->scape;
    const bool is_new_bed = scape->has_bed != old->has_bed || strcmp(scape->region, old->region) != 0;
    const bool are_volumes_new = memcmp(&volumes, &order->volumes, sizeof volumes) != 0;
    return scape->cue_count > 0 || scape->is_lively || scape->mood != old->mood || is_new_bed ||
           are_volumes_new;
}

bool sound_order_amend(SoundOrder *order, const Soundscape *scape, Volumes volumes)
{
    if (!is_news(order, scape, volumes)) {
        return false;
    }
    const Soundscape unheard = order->scape;
    *order = (SoundOrder){*scape, volumes};
    order->scape.is_lively |= unheard.is_lively;
    for (int i = 0; i < unheard.cue_count; i++) {
        soundscape_add(&order->scape, unheard.cues[i]);
    }
    return true;
}

SoundOrder sound_order_take(SoundOrder *order)
{
    const SoundOrder taken = *order;
    order->scape.cue_count = 0;
    order->scape.is_lively = false;
    return taken;
}
