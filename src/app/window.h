/* The window and its frames. It has no loop: a host (host.h) gives it events, and asks it for frames. */
#ifndef UNDERFOOT_APP_WINDOW_H
#define UNDERFOOT_APP_WINDOW_H

#include "display.h"
#include "gamepads.h"
#include "sound/live_speaker.h"

#include <SDL.h>

#define WINDOW_NEVER INT64_MAX

typedef struct Window {
    Display *display;
    SDL_Window *handle; /* the display's */
    Session *session;
    LiveSpeaker speaker;
    Watcher *watcher;
    Gamepads gamepads;
    DirtyCells *dirty_cells; /* of its surface */
    bool is_stale;           /* so that the next update makes a frame */
    bool has_edits;          /* or may have, to files outside the game */
    bool is_closed;
    Millis next_frame;
    Millis next_sync; /* WINDOW_NEVER once all is still */
    Extent pixels;    /* of the latest frame */
} Window;

/* Shows the first frame. Returns false after adding a problem, and then needs no closing. */
bool window_open(Window *window, Session *session, const Flags *flags, Problems *problems);

/* Returns false, after adding problems, if something could not be saved. */
bool window_close(Window *window, Problems *problems);

/* Makes a frame if one is needed. Returns when to call again if no event comes first, or WINDOW_NEVER. */
Millis window_update(Window *window);

/* Whether the player has quit, or the system wants the program to end. */
bool window_is_done(const Window *window);

/* The clock of window_update. */
Millis window_now(void);

/* Passes on what the player did. */
void window_send(Window *window, Input input);

/* Has the window look for files that changed outside the game, within that time. */
void window_expect_edits(Window *window, Millis delay);

#endif
