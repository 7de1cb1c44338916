/* Files that are dropped on the window. */
#ifndef UNDERFOOT_APP_DROPS_H
#define UNDERFOOT_APP_DROPS_H

#include "window.h"

void drops_take(Window *window, const SDL_DropEvent *event);

#endif
