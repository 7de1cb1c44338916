/* Opening and closing the screens on which a set's pictures are chosen. */
#ifndef UNDERFOOT_UI_SHELL_PICTURES_H
#define UNDERFOOT_UI_SHELL_PICTURES_H

#include "shell/state.h"

/* Returns whether it opened, having said why not. */
bool pictures_open(Ui *ui, const char *folder);

/* Shows what has gone wrong since the last call, if anything has. */
void pictures_report(Ui *ui);

/* Closes the screens, if they are open. */
void pictures_close(Ui *ui);

#endif
