/* What owns the loop: host_desktop.c, which sleeps between events, or a browser, which calls back. */
#ifndef UNDERFOOT_APP_HOST_H
#define UNDERFOOT_APP_HOST_H

#include "window.h"

/* Feeds an open window its events and asks it for frames, until it is done. */
void host_run(Window *window);

#endif
