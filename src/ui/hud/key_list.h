/* Buttons for the keys that are not on the hero's bar. */
#ifndef UNDERFOOT_UI_HUD_KEY_LIST_H
#define UNDERFOOT_UI_HUD_KEY_LIST_H

#include "hud/panels.h"

/* It is one row, which opens under the mouse. In a trial it is open, and on the first floor too, unless that
 * would hide something.
 */
void key_list_draw(Hud *hud, Rect area);

#endif
