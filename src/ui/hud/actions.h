/* What the player can do in a run, whether by a key, a button or a row of a menu. Each is a Handler. */
#ifndef UNDERFOOT_UI_HUD_ACTIONS_H
#define UNDERFOOT_UI_HUD_ACTIONS_H

#include "underfoot/ui/ui.h"

/* Does what the key of that Action does on the play screen. */
void hud_act(Ui *ui, int action);

/* Uses the pack's item at that index, or starts aiming it. */
void hud_use(Ui *ui, int index);

/* Travels to the View's creature at that index, and strikes it. */
void hud_approach(Ui *ui, int index);

#endif
