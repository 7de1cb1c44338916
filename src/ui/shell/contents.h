/* A run goes on with the mods that it began with, so the Ui may have the content of several sets of mods at
 * once. `setup.content` is the one in use. */
#ifndef UNDERFOOT_UI_SHELL_CONTENTS_H
#define UNDERFOOT_UI_SHELL_CONTENTS_H

#include "shell/state.h"

/* Keeps the next run's hero and rung, where it has them. The game that is on screen keeps its own content. */
void contents_use(Ui *ui, const Content *content);

/* Goes back to that of the mods that are on. With no game left that could need another, frees those. */
void contents_use_chosen(Ui *ui);

/* With just those mods, loaded if need be. NULL after adding problems. */
const Content *contents_with(Ui *ui, const Mods *mods, Problems *problems);

/* Loads the mods that are on, for all runs from now on. */
void contents_choose(Ui *ui, Problems *problems);

void contents_free(Ui *ui);

#endif
