/* Gamepads, on SDL's game controllers. Any number can come and go, and all act as one.
 *
 * Left to itself, SDL wakes every few seconds to look for them, and every millisecond once it has one. So it
 * is told not to. They are polled here: often while there is one, and otherwise only when the game is awake
 * anyway, or the system has had a change of devices. */
#ifndef UNDERFOOT_APP_GAMEPADS_H
#define UNDERFOOT_APP_GAMEPADS_H

#include "underfoot/base/watcher.h"
#include "underfoot/ui/input.h"

#include <SDL.h>

/* A zeroed one has not started. */
typedef struct Gamepads {
    bool has_started;
    const char *folder;
    Watcher *watcher;
    ARRAY(SDL_GameController *) attached;
    PadState state;
    Millis search_ends;
} Gamepads;

/* It can take a good part of a second. `folder` is where the system makes a file for each device, if it
 * exists. */
void gamepads_start(Gamepads *pads, const char *folder);
void gamepads_stop(Gamepads *pads);

/* Has SDL queue their events. Returns when to call again, or INT64_MAX. */
Millis gamepads_poll(Gamepads *pads, Millis now);

/* Takes any event. Returns whether it has changed `state`. */
bool gamepads_take(Gamepads *pads, const SDL_Event *event, Millis now);

#endif
