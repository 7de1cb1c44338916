/* For fingers: the hero's bar, and buttons in place of keys, at the foot of an upright frame or else at its
 * right. */
#ifndef UNDERFOOT_UI_HUD_DOCK_H
#define UNDERFOOT_UI_HUD_DOCK_H

#include "hud/panels.h"

/* Cuts its strip off `area`. */
void dock_draw(Hud *hud, Rect *area);

#endif
