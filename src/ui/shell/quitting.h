/* Quitting, which waits for the player's word if it would lose anything. */
#ifndef UNDERFOOT_UI_SHELL_QUITTING_H
#define UNDERFOOT_UI_SHELL_QUITTING_H

#include "shell/state.h"

/* A Handler: quits, or opens the question. */
void quitting_ask(Ui *ui, int unused);

/* A Handler: quits whatever is unwritten. */
void quitting_force(Ui *ui, int unused);

#endif
