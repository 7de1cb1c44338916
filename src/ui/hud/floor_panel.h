/* The floor's name and number, and the hero's relics and worn gear. */
#ifndef UNDERFOOT_UI_HUD_FLOOR_PANEL_H
#define UNDERFOOT_UI_HUD_FLOOR_PANEL_H

#include "hud/panels.h"

/* At the top of `area`, and cuts that much off it. */
void floor_panel_draw(Hud *hud, Rect *area);

/* The same without the gear. */
void floor_panel_draw_heading(Hud *hud, Rect *area);

#endif
