/* How large the window opens: as it was left, unless --size says otherwise. */
#ifndef UNDERFOOT_APP_WINDOW_SIZE_H
#define UNDERFOOT_APP_WINDOW_SIZE_H

#include "flags.h"

#include "underfoot/store/settings.h"

#include <SDL.h>

/* `desktop` is the room that there is. */
WindowSize window_size_choose(const Flags *flags, WindowSize remembered, Extent desktop);

/* While the window is maximised or fills the screen, the size that it will go back to stays as `before`. */
WindowSize window_size_read(SDL_Window *handle, WindowSize before);

#endif
