/* Buttons for the keys that are not on the hero's bar. */
#ifndef UNDERFOOT_UI_HUD_KEY_LIST_H
#define UNDERFOOT_UI_HUD_KEY_LIST_H

#include "hud/panels.h"

void key_list_draw(Hud *hud, Rect area);

#endif
