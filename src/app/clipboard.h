/* The system's clipboard, which works while the window is open. */
#ifndef UNDERFOOT_APP_CLIPBOARD_H
#define UNDERFOOT_APP_CLIPBOARD_H

#include "underfoot/ui/ui.h"

extern const Clipboard SYSTEM_CLIPBOARD;

#endif
