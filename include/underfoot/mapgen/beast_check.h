/* Whether a floor has room for its great beast, which only making the floor can tell. */
#ifndef UNDERFOOT_MAPGEN_BEAST_CHECK_H
#define UNDERFOOT_MAPGEN_BEAST_CHECK_H

#include "underfoot/content/content.h"

/* Adds a warning for each great beast that found no place on any of many trial floors. */
void warn_of_unplaced_beasts(const Content *content, Problems *problems);

#endif
