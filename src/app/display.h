/* Where frames are shown: a window of the desktop, or a page's canvas. The build takes one of display_*.c. */
#ifndef UNDERFOOT_APP_DISPLAY_H
#define UNDERFOOT_APP_DISPLAY_H

#include "session.h"

#include <SDL.h>

typedef struct Display Display;

/* SDL's video must have started. Returns NULL with SDL's error set. */
Display *display_open(Session *session, const Flags *flags);

/* Its window lasts until SDL_Quit. */
void display_close(Display *display);

/* Of SDL's window, which the events come from. */
SDL_Window *display_handle(const Display *display);

/* Draws a frame and shows it. Returns its size in pixels, which is 0 by 0 if there was nothing to draw on. */
Extent display_show(Display *display, DirtyCells *dirty_cells);

/* Enters or leaves the full screen, as the settings say. */
void display_follow_settings(Display *display);

/* Puts a size that the player has chosen in the settings. */
void display_remember_size(Display *display);

#endif
