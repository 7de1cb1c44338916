/* A scenario, made on the spot, that shows one definition: a floor as it is generated, a vault by itself, or
 * anything else in a room where it can be tried. */
#ifndef UNDERFOOT_SIM_SHOWCASE_H
#define UNDERFOOT_SIM_SHOWCASE_H

#include "underfoot/sim/scenario.h"

typedef struct Showcase {
    const char *id; /* or, where several have it, as in "vault:larder" */
    uint64_t seed;
    int rung;
    const char *hero; /* NULL for the first */
} Showcase;

/* Returns NULL after adding problems, under the name `asker`. */
Scenario *showcase_load(const Content *content, const Showcase *showcase, const char *asker,
                        Problems *problems);

#endif
