/* What the player can do in a run, whether by a key, a button or a row of a menu. */
#ifndef UNDERFOOT_UI_HUD_ACTIONS_H
#define UNDERFOOT_UI_HUD_ACTIONS_H

#include "underfoot/store/keys.h"
#include "underfoot/ui/ui.h"

/* Each says whether that is one command, played at once, and which: the key of an Action, the use of an item
 * in the pack, and a click on a cell. The forecast shows these, so it is of what the key or click will do. */
bool hud_action_command(const View *view, Action action, Command *command);
bool hud_item_command(const View *view, const ItemDef *item, Command *command);
bool hud_cell_command(Ui *ui, Point cell, Command *command);

/* The hero's skill that the Action stands for, or NULL. */
const ItemDef *hud_skill(const View *view, Action action);

/* Opens all the rules of the creature whose card is shown, if the input asks for that. Returns whether it
 * did. */
bool hud_take_rules_request(Ui *ui, const Input *input, Action action);

/* Zooms or pans, if the input asks for that. Returns whether it did. */
bool hud_take_camera_input(Ui *ui, const Input *input);

/* The rest are Handlers. */

/* Does what the key of that Action does on the play screen. */
void hud_act(Ui *ui, int action);

/* Carries out a rider's stab. */
void hud_stab(Ui *ui, int unused);

/* Uses the pack's item at that index, or starts aiming it. */
void hud_use(Ui *ui, int index);

/* Travels to the creature and strikes it, unless it has gone since the frame showed it. */
void hud_approach(Ui *ui, int id);

#endif
