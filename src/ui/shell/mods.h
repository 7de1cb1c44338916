/* Switching, ordering and installing mods. Each change loads the content for the runs to come. */
#ifndef UNDERFOOT_UI_SHELL_MODS_H
#define UNDERFOOT_UI_SHELL_MODS_H

#include "shell/state.h"

/* A Handler, for an index in the library. */
void mods_switch(Ui *ui, int index);

/* One place later, or with -1 earlier. Those from the command line stay last. */
bool mods_can_move(const Ui *ui, int index, int step);
void mods_move(Ui *ui, int index, int step);

/* "2 on", or that some are left out. */
Words mods_summary(const Ui *ui);

#endif
