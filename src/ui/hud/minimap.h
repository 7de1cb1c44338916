/* The known floor, small. A click opens the overview. */
#ifndef UNDERFOOT_UI_HUD_MINIMAP_H
#define UNDERFOOT_UI_HUD_MINIMAP_H

#include "hud/panels.h"

/* At the top of `area`, and cuts that much off it. */
void minimap_draw(Hud *hud, Rect *area);

#endif
