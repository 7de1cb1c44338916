/* What the system does for the interface. The build takes one of services_*.c. */
#ifndef UNDERFOOT_APP_SERVICES_H
#define UNDERFOOT_APP_SERVICES_H

#include "underfoot/ui/ui.h"

/* Sets the clipboard, and whatever else of the setup depends on the system. */
void services_offer(UiSetup *setup);

#endif
