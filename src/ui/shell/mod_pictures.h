/* Keeps the tile set supplied with the pictures that the content brings, and those that it borrows. */
#ifndef UNDERFOOT_UI_SHELL_MOD_PICTURES_H
#define UNDERFOOT_UI_SHELL_MOD_PICTURES_H

#include "shell/state.h"

/* Call it before drawing. It costs next to nothing while the content, the mods and the set stay the same. */
void mod_pictures_follow(Ui *ui, Problems *problems);

/* The same, showing the problems. */
void mod_pictures_report(Ui *ui);

#endif
