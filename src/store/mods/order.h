/* mods.yaml in the data folder: the order of the installed mods, and which are on. */
#ifndef UNDERFOOT_STORE_MODS_ORDER_H
#define UNDERFOOT_STORE_MODS_ORDER_H

#include "underfoot/store/mod_library.h"

/* Puts the entries that the file has first, in its order, and switches them as it says. */
void mod_order_read(ModLibrary *library, Problems *problems);

bool mod_order_write(const ModLibrary *library, Problems *problems);

#endif
