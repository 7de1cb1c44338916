/* The card that sums up a forecast, with what befalls the hero first. */
#ifndef UNDERFOOT_UI_HUD_FORECAST_CARD_H
#define UNDERFOOT_UI_HUD_FORECAST_CARD_H

#include "hud/panels.h"

/* At the bottom of `room`, as tall as its words need. With none `proposed` it is of waiting, and is drawn
 * only if something comes of that. `keys` says how to go ahead, or is NULL. Returns its height. */
int forecast_card_draw(Hud *hud, Rect room, const Prospect *proposed, const char *keys);

#endif
