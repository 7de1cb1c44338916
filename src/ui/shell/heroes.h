/* The pictured cards from which the hero of the next run is chosen, on the screens that start runs. */
#ifndef UNDERFOOT_UI_SHELL_HEROES_H
#define UNDERFOOT_UI_SHELL_HEROES_H

#include "shell/state.h"

/* Each is a MenuPainter. A click on the chosen hero's card starts a run; the strip is small, in the bottom
 * right corner. */
void heroes_draw_cards(Ui *ui, const Frame *frame, Rect area);
void heroes_draw_strip(Ui *ui, const Frame *frame, Rect area);

/* As a Screen's: left and right choose. Over the cards they also stop on a hero that is locked. */
bool heroes_take_card_input(Ui *ui, const Input *input, Action action);
bool heroes_take_strip_input(Ui *ui, const Input *input, Action action);

/* Goes back to the first hero from one that is locked. */
void heroes_settle(Ui *ui);

#endif
