/* The floor's name and number, and the hero's relics and worn gear. */
#ifndef UNDERFOOT_UI_HUD_PLACE_H
#define UNDERFOOT_UI_HUD_PLACE_H

#include "hud/panels.h"

/* At the top of `area`, and cuts that much off it. */
void place_draw(Hud *hud, Rect *area);

/* The same without the gear. */
void place_draw_heading(Hud *hud, Rect *area);

#endif
