/* The name, health and parts of a great beast in sight. */
#ifndef UNDERFOOT_UI_HUD_BEAST_BAR_H
#define UNDERFOOT_UI_HUD_BEAST_BAR_H

#include "hud/panels.h"

/* At the top of `area`, and cuts that much off it. The health that the forecast takes is picked out. */
void beast_bar_draw(Hud *hud, Rect *area);

#endif
