/* Where a mod undoes what an earlier one did. */
#ifndef UNDERFOOT_CONTENT_CLASHES_H
#define UNDERFOOT_CONTENT_CLASHES_H

#include "ladder.h"

/* Of each key that two mods change, and each picture, clip or sound that two bring. */
void warn_of_clashes(const Ladder *ladder, Problems *problems);

#endif
