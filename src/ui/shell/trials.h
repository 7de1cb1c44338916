/* Starting trials, and taking their turns back. */
#ifndef UNDERFOOT_UI_SHELL_TRIALS_H
#define UNDERFOOT_UI_SHELL_TRIALS_H

#include "shell/state.h"

/* Each is a Handler. The first takes an index in the list; the others need a trial in play. */
void trials_start(Ui *ui, int index);
void trials_undo(Ui *ui, int unused);
void trials_restart(Ui *ui, int unused);
void trials_leave_to_list(Ui *ui, int unused);

/* As a Screen's take_input: the keys for undo and restart, if a trial is in play. */
bool trials_take_input(Ui *ui, const Input *input, Action action);

/* Of a prompt or a hint, with the player's own keys. */
Words trials_words(const Ui *ui, const char *say);

#endif
