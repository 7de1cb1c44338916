/* Lays out and draws the play screen: the map, which fills the window, and the panels that lie over it. */
#ifndef UNDERFOOT_UI_HUD_LAYOUT_H
#define UNDERFOOT_UI_HUD_LAYOUT_H

#include "frame.h"

/* With a `cursor`, that takes the place of the mouse, and `prompt` that of any hint. */
void hud_draw(Ui *ui, const Frame *frame, const Point *cursor, const char *prompt);

/* The map alone, with the camera on the hero. */
void hud_draw_map(Ui *ui, const Frame *frame, Rect area);

#endif
