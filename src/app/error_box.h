/* Tells a player who has no terminal why the game cannot go on. */
#ifndef UNDERFOOT_APP_ERROR_BOX_H
#define UNDERFOOT_APP_ERROR_BOX_H

#include "underfoot/base/problems.h"

/* Returns once the box is closed. A signal meanwhile ends the program at once. */
void error_box_show(const Problems *problems);

#endif
