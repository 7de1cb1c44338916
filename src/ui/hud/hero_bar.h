/* The panel of the hero's vitals, verbs, skills and pack. */
#ifndef UNDERFOOT_UI_HUD_HERO_BAR_H
#define UNDERFOOT_UI_HUD_HERO_BAR_H

#include "hud/panels.h"

enum {
    HERO_BAR_HEIGHT = 72
};

/* At the bottom of `area`, and cuts that much off it. Returns where it lies. */
Rect hero_bar_draw(Hud *hud, Rect *area);

#endif
