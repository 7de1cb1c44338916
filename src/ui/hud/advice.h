/* The banner with a hint, or with the keys of the moment. */
#ifndef UNDERFOOT_UI_HUD_ADVICE_H
#define UNDERFOOT_UI_HUD_ADVICE_H

#include "hud/panels.h"

/* At the bottom of `below`, or at the top of `above` if it hides less there or `below` is NULL. `prompt`
 * takes the place of any hint, and may be NULL. */
void advice_draw(Hud *hud, Rect above, const Rect *below, const char *prompt);

/* How to carry out what is forecast. Empty for a mouse, which only has to click. */
Words advice_to_commit(const Hud *hud, const Prospect *proposed);

#endif
