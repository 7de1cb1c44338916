/* Lets creatures and marks show through the panels that lie over them. */
#ifndef UNDERFOOT_UI_HUD_SEE_THROUGH_H
#define UNDERFOOT_UI_HUD_SEE_THROUGH_H

#include "frame.h"
#include "map/clutter.h"

typedef struct Patch {
    Canvas map;
    Point at;
    int opacity;
    ARRAY(Rect) holes;
} Patch;

/* A zeroed one is empty. */
typedef ARRAY(Patch) SeeThrough;

/* Before a panel is drawn: keeps the map under it, if there is anything there that must show. */
void see_through_keep(SeeThrough *kept, const Frame *frame, const Clutter *clutter, Rect panel);

/* After the panels are drawn. It leaves `kept` empty. */
void see_through_apply(SeeThrough *kept, const Frame *frame);

#endif
