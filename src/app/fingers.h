/* SDL's finger events, as the interface's. */
#ifndef UNDERFOOT_APP_FINGERS_H
#define UNDERFOOT_APP_FINGERS_H

#include "underfoot/ui/ui.h"

#include <SDL.h>

/* For a frame of that many pixels. False for a finger on a trackpad, which is the mouse's. */
bool fingers_translate(const SDL_TouchFingerEvent *event, Extent pixels, Input *input);

#endif
