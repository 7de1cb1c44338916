/* A chip for each state that the hero is in, and for each way out of one. */
#ifndef UNDERFOOT_UI_HUD_STATUSES_H
#define UNDERFOOT_UI_HUD_STATUSES_H

#include "hud/panels.h"

/* At the bottom of `area`, and cuts that much off it. */
void statuses_draw(Hud *hud, Rect *area);

#endif
