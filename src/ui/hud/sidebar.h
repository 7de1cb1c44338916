/* The panel beside the map: the hero, what is in sight, the pack and the buttons. */
#ifndef UNDERFOOT_UI_HUD_SIDEBAR_H
#define UNDERFOOT_UI_HUD_SIDEBAR_H

#include "hud/card.h"

/* Returns what the mouse is on. */
Topic sidebar_draw(Ui *ui, const Frame *frame, Rect area, const Prospect *waiting);

#endif
