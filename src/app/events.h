/* Hands each of SDL's events to the code for its device. */
#ifndef UNDERFOOT_APP_EVENTS_H
#define UNDERFOOT_APP_EVENTS_H

#include "window.h"

void events_take(Window *window, const SDL_Event *event);

/* Takes all that are waiting, and never waits for more. */
void events_take_waiting(Window *window);

#endif
