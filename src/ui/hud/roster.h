/* The list of the creatures in sight, nearest first. */
#ifndef UNDERFOOT_UI_HUD_ROSTER_H
#define UNDERFOOT_UI_HUD_ROSTER_H

#include "hud/panels.h"

/* Its rows pass over any place where they would cover a body or a mark. */
void roster_draw(Hud *hud, Rect area);

#endif
