/* Pointers at the window's edge, to creatures that are in sight but off the screen. */
#ifndef UNDERFOOT_UI_HUD_POINTERS_H
#define UNDERFOOT_UI_HUD_POINTERS_H

#include "hud/panels.h"

/* They go round the edge of `room`, and keep off what is in the clutter already. */
void pointers_draw(Hud *hud, Rect room);

#endif
