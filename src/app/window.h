/* The window, and the loop that feeds its events to the interface. */
#ifndef UNDERFOOT_APP_WINDOW_H
#define UNDERFOOT_APP_WINDOW_H

#include "session.h"

/* Returns when the player quits, or false after adding a problem. */
bool window_run(Session *session, const Flags *flags, Problems *problems);

#endif
