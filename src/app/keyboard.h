/* SDL's keys as the interface's. */
#ifndef UNDERFOOT_APP_KEYBOARD_H
#define UNDERFOOT_APP_KEYBOARD_H

#include "underfoot/ui/input.h"

#include <SDL.h>

enum {
    KEYBOARD_ALT_GRAPH = KMOD_RALT | KMOD_MODE
};

/* `text` is what the key typed, and may be empty. False for a key that the game has no use for. */
bool keyboard_translate(const SDL_KeyboardEvent *event, const char *text, Input *input);

/* The one in use. */
KeyLayout keyboard_layout(void);

/* Corrects the layout by what a key has typed, for when SDL has missed a change. */
void keyboard_learn(KeyLayout *layout, const SDL_KeyboardEvent *event, const char *text);

#endif
