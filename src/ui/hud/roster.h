/* The list of the creatures in sight, nearest first. */
#ifndef UNDERFOOT_UI_HUD_ROSTER_H
#define UNDERFOOT_UI_HUD_ROSTER_H

#include "hud/panels.h"

void roster_draw(Hud *hud, Rect area);

#endif
