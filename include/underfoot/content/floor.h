/* What to generate at one depth. docs/modding.md lists the keys. */
#ifndef UNDERFOOT_CONTENT_FLOOR_H
#define UNDERFOOT_CONTENT_FLOOR_H

#include "underfoot/content/label.h"

struct FloorDef {
    Label label; /* its colour is that of the floor's light */
    int depth;
    const char *look; /* the prefix of its sprites; may be empty */
};

#endif
