/* Seeds, to and from the clipboard. Both functions are Handlers. */
#ifndef UNDERFOOT_UI_SHELL_SEEDS_H
#define UNDERFOOT_UI_SHELL_SEEDS_H

#include "shell/state.h"

/* That of the run, which there must be. */
void seeds_copy(Ui *ui, int unused);

/* Brings up the screen for typing a seed, with the clipboard's in it. */
void seeds_paste(Ui *ui, int unused);

#endif
