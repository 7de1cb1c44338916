/* SDL's keys as the interface's. */
#ifndef UNDERFOOT_APP_KEYBOARD_H
#define UNDERFOOT_APP_KEYBOARD_H

#include "underfoot/ui/input.h"

#include <SDL.h>

/* `text` is what the key typed, and may be empty. False for a key that the game has no use for. */
bool keyboard_translate(const SDL_KeyboardEvent *event, const char *text, Input *input);

#endif
