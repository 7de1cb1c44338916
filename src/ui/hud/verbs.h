/* The hero's nerve, and the buttons for the maneuver key and the two skills. */
#ifndef UNDERFOOT_UI_HUD_VERBS_H
#define UNDERFOOT_UI_HUD_VERBS_H

#include "frame.h"

/* Draws them at the top of `area`, and cuts that much off it. Returns the skill that the mouse is on, or
 * NULL. */
const ItemDef *verbs_draw(Ui *ui, const Frame *frame, Rect *area);

#endif
