/* The generator `encounters`: drawn rooms in a chain, which ends in an arena. */
#ifndef UNDERFOOT_MAPGEN_ENCOUNTERS_ENCOUNTERS_H
#define UNDERFOOT_MAPGEN_ENCOUNTERS_ENCOUNTERS_H

#include "builder.h"

/* Returns whether the floor keeps its promises. Free the layout, which must start zeroed, either way.
 * The more `failures` there have been, the larger a map it may take. */
bool attempt_encounters(const Content *content, const FloorDef *floor, Dice *dice, int failures,
                        bool is_lenient, Layout *layout);

#endif
