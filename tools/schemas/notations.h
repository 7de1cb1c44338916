/* How the value that each field reader takes is written. */
#ifndef UNDERFOOT_SCHEMAS_NOTATIONS_H
#define UNDERFOOT_SCHEMAS_NOTATIONS_H

#include "document.h"

/* A reader that is not known here takes an id or the keys of its field's schema. If that has none, it is
 * taken to accept anything, which the game is left to check. */
Describer describe_value;

#endif
