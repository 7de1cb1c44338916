/* SDL's mouse as the interface's. */
#ifndef UNDERFOOT_APP_MOUSE_H
#define UNDERFOOT_APP_MOUSE_H

#include "window.h"

/* Takes a motion, a press of a button, or a turn of the wheel. */
void mouse_take(Window *window, const SDL_Event *event);

#endif
