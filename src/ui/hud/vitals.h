/* The hero's picture, hearts and nerve. */
#ifndef UNDERFOOT_UI_HUD_VITALS_H
#define UNDERFOOT_UI_HUD_VITALS_H

#include "hud/panels.h"

enum {
    PORTRAIT_WIDTH = 48,
    VITALS_WIDTH = PORTRAIT_WIDTH + 160,
};

void vitals_draw(Hud *hud, Rect area);

#endif
